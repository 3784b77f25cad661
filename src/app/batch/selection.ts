import type { SignId } from '../../analysis/signs.ts';
import { hasMention } from '../../files/tally.ts';
import type { Finished } from './batch-run.svelte.ts';

export interface Selection {
  label?: string;
  sign?: SignId;
  onlyMentions: boolean;
  order: 'file' | 'highest' | 'lowest';
}

/** The rows to show. Mentions of suicide or self-harm stay in file order, so that none is ranked. */
export function select(
  rows: Finished[],
  { label, sign, onlyMentions, order }: Selection,
): Finished[] {
  const kept = rows.filter(
    ({ outcome, signs }) =>
      (!label || outcome.label === label) &&
      (!sign || signs.includes(sign)) &&
      (!onlyMentions || hasMention(outcome)),
  );
  if (order === 'file' || onlyMentions) return kept;
  const direction = order === 'highest' ? -1 : 1;
  // Rows with no score come last either way.
  const keyed = kept.map((row) => ({ row, key: direction * (scoreOf(row) ?? 2 * direction) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ row }) => row);
}

export function scoreOf({ outcome }: Finished): number | null {
  return 'score' in outcome ? outcome.score : null;
}
