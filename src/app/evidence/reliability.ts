import type { Reliability } from '../../engine/manifest.ts';

/** With fewer test sentences than this, a figure could be far off. */
const ENOUGH_EXAMPLES = 30;

/** In words and tenths: a percentage or a meter beside a sign would be read as its severity. */
export function describeReliability(measured: Reliability | undefined): string {
  if (!measured || measured.examples === 0) return 'Reliability not measured';
  const { precision, recall, examples } = measured;
  const tests = examples < ENOUGH_EXAMPLES ? 'In a small test' : 'In tests';
  return `${tests}: right ${tenths(precision)}, missed ${tenths(1 - recall)}`;
}

function tenths(share: number): string {
  const rounded = Math.round(10 * share);
  if (rounded === 0) return 'under 1 in 10';
  return rounded === 10 ? 'over 9 in 10' : `${rounded} in 10`;
}
