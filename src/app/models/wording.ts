import { LABEL_NAMES } from '../result/wording.ts';

const NAMES = new Map(Object.entries(LABEL_NAMES).filter(([label]) => label !== 'declined'));

/** A model's own label is shown as it is, unless it is also one of Undertone's. */
export function labelName(label: string): string {
  return NAMES.get(label) ?? label;
}

/** No model is certain, so none is shown as 0% or 100%. */
export function wholePercent(probability: number): number {
  return Math.min(99, Math.max(1, Math.round(100 * probability)));
}
