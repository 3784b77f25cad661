import { estimateAuc, estimateRates } from '../../analysis/intervals.ts';
import { count } from '../../analysis/metrics.ts';
import type { BatchRun } from './batch-run.svelte.ts';
import { check, distinctLabels, errorsAt, guessPositives, labelOf } from './truth.ts';

/** A run's scores against a column of true labels. */
export class Checking {
  column = $state<string>();
  positives = $state.raw<string[]>([]);
  threshold = $state(0.5);

  readonly #read: () => BatchRun;
  #labels = $state.raw<string[]>([]);

  readonly values = $derived(distinctLabels(this.#labels));
  readonly checked = $derived.by(() =>
    check(this.#read().shown.rows, this.#labels, this.positives),
  );
  readonly counts = $derived(count(this.checked, this.threshold));
  readonly rates = $derived(estimateRates(this.counts));
  readonly auc = $derived(estimateAuc(this.checked));
  readonly errors = $derived(errorsAt(this.checked, this.threshold));

  constructor(read: () => BatchRun) {
    this.#read = read;
  }

  async choose(column: string | undefined): Promise<void> {
    this.column = column;
    const cells = column === undefined ? [] : await this.#read().input.file.column(column);
    if (this.column !== column) return;
    this.#labels = cells.map(labelOf);
    this.positives = guessPositives(this.#labels, this.#read().model?.labels?.[1]);
  }
}
