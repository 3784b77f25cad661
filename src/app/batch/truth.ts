import type { Outcome } from '../../analysis/metrics.ts';
import { fold } from '../../files/record.ts';
import type { Finished } from './batch-run.svelte.ts';
import { scoreOf } from './selection.ts';

const YES = /^(1|true|t|yes|y)$/;
const DEPRESSIVE = /^(depress(ed|ion|ive)|moderate|severe)$/;
const UNKNOWN = /^(|na|n\/a|nan|null|\?)$/;

export interface Checked extends Outcome {
  row: Finished;
}

/** One spelling for "Yes" and "yes ", or for 1 and 1.0. Empty if the label is missing. */
export function labelOf(cell: string): string {
  const label = fold(cell).replace(/^(\d+)[.,]0+$/, '$1');
  return UNKNOWN.test(label) ? '' : label;
}

export function distinctLabels(labels: string[]): string[] {
  return [...new Set(labels)].filter(Boolean).sort();
}

/** Those that plainly mean `wanted`. "Positive" is not depressive: in many files it is cheerful. */
export function guessPositives(labels: string[], wanted = 'depressive'): string[] {
  const means = (label: string): boolean =>
    YES.test(label) ||
    label === labelOf(wanted) ||
    (wanted === 'depressive' && DEPRESSIVE.test(label));
  return distinctLabels(labels).filter(means);
}

/** The rows that have both a score and a true label. */
export function check(rows: Finished[], labels: string[], positives: string[]): Checked[] {
  return rows.flatMap((row) => {
    const [score, label] = [scoreOf(row), labels[row.index]];
    return score === null || !label ? [] : { row, score, positive: positives.includes(label) };
  });
}

export function errorsAt(checked: Checked[], threshold: number): Finished[] {
  return checked
    .filter(({ score, positive }) => score >= threshold !== positive)
    .map(({ row }) => row);
}
