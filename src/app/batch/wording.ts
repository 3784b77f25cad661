import type { DeclineReason } from '../../analysis/analysis.ts';
import type { AnyOutcome } from '../../files/record.ts';
import { labelName } from '../models/wording.ts';
import { count } from '../result/wording.ts';

export function outcomeName(label: string): string {
  if (label === 'declined') return 'Declined';
  return label === 'skipped' ? 'Skipped' : labelName(label);
}

const DECLINED: Record<DeclineReason, string> = {
  empty: 'no text',
  'too-short': 'too short',
  'not-english': 'not English',
  'too-long': 'too long',
};

export function reasonOf(outcome: AnyOutcome): string | undefined {
  if ('scores' in outcome) return undefined;
  if (outcome.label === 'skipped') return outcome.reason;
  return outcome.label === 'declined' ? DECLINED[outcome.reason] : undefined;
}

export function timeLeft(seconds: number): string {
  if (seconds < 55)
    return `about ${count(Math.max(5, 5 * Math.round(seconds / 5)), 'second')} left`;
  if (seconds < 5400) return `about ${count(Math.round(seconds / 60), 'minute')} left`;
  return `about ${(seconds / 3600).toFixed(1)} hours left`;
}

/** The model is never certain, so no score is shown as 0 or 1. */
export function formatScore(score: number): string {
  return Math.min(0.99, Math.max(0.01, score)).toFixed(2);
}
