import { type SignId, SUPPORT_SIGNS } from '../analysis/signs.ts';
import type { AnyOutcome } from './record.ts';

const BINS = 20;

/** Running counts over a batch. */
export class Tally {
  analysed = 0;
  declined = 0;
  skipped = 0;
  /** Texts that mention suicide or self-harm, in any way. */
  mentions = 0;
  readonly labels: Record<string, number>;
  /** Texts by score, in bins of equal width. */
  readonly scores = Array<number>(BINS).fill(0);
  /** Texts by the signs that they show as present. */
  readonly signs: Partial<Record<SignId, number>> = {};

  constructor(labels = ['depressive', 'unclear', 'not-depressive']) {
    this.labels = Object.fromEntries(labels.map((label) => [label, 0]));
  }

  add(outcome: AnyOutcome): void {
    if (hasMention(outcome)) this.mentions++;
    if (!('scores' in outcome) && (outcome.label === 'skipped' || outcome.label === 'declined')) {
      this[outcome.label]++;
      return;
    }
    this.analysed++;
    this.labels[outcome.label]!++;
    this.scores[Math.min(BINS - 1, Math.floor(outcome.score * BINS))]!++;
    for (const id of presentSigns(outcome)) this.signs[id] = (this.signs[id] ?? 0) + 1;
  }
}

export function hasMention(outcome: AnyOutcome): boolean {
  return 'support' in outcome && outcome.support !== 'none';
}

/** Without suicide and self-harm: a batch has one count of those, and marks no row with them. */
export function presentSigns(outcome: AnyOutcome): SignId[] {
  if (!('sentences' in outcome)) return [];
  const ids = new Set<SignId>();
  for (const { signs } of outcome.sentences) {
    for (const { id, status } of signs) {
      if (status === 'present' && !SUPPORT_SIGNS.includes(id)) ids.add(id);
    }
  }
  return [...ids];
}
