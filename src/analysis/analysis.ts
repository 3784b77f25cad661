import type { SignId, Status } from './signs.ts';

/** The longest text that is analysed, in UTF-16 code units. */
export const MAX_TEXT_LENGTH = 2_000_000;

export type Label = 'depressive' | 'not-depressive' | 'unclear';
export type DeclineReason = 'empty' | 'too-short' | 'not-english' | 'too-long';

/** Which help card to show. */
export type Support = 'none' | 'soft' | 'full';

export interface Sign {
  id: SignId;
  status: Status;
  score: number;
}

export interface Sentence {
  /** UTF-16 offsets into the text as given. */
  start: number;
  end: number;
  /** The score that this sentence would get alone. */
  score: number;
  /** The signs over their threshold, strongest first. */
  signs: Sign[];
}

/** `score` is the calibrated probability that the text reads as depressive. */
export type Analysis = (
  { label: Label; score: number } | { label: 'declined'; reason: DeclineReason; score: null }
) & { support: Support; sentences: Sentence[] };

export function declined(reason: DeclineReason, support: Support = 'none'): Analysis {
  return { label: 'declined', reason, score: null, support, sentences: [] };
}

export function confidence(score: number): number {
  return Math.max(score, 1 - score);
}
