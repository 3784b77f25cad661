import { untrack } from 'svelte';
import { isWorthClassifying, type Prediction } from '../../analysis/classification.ts';
import type { LiveAnalysis } from '../result/live-analysis.svelte.ts';
import type { OtherModel } from './other-model.svelte.ts';

/**
 * Another model's answer for the text in the box. It follows Undertone's own, so that the help
 * card is never later than it. Make it in a component, which it then lasts as long as.
 */
export class LivePrediction {
  /** The share of a long text that has been read. */
  done = $state<number>();
  isCancelled = $state(false);

  readonly #live: LiveAnalysis;
  readonly #model: OtherModel;
  #latest = $state.raw<{ text: string; prediction: Prediction }>();
  #request: AbortController | undefined;

  constructor(live: LiveAnalysis, model: OtherModel, isWanted: () => boolean = () => true) {
    this.#live = live;
    this.#model = model;
    $effect(() => {
      if (live.text === '') this.#latest = undefined;
      // Each keystroke would otherwise start a failed download again.
      if (live.current && isWanted())
        untrack(() => model.state.phase === 'failed' || void this.run());
      return () => this.#stop();
    });
  }

  /** The finished answer for the text as it is now. */
  get current(): Prediction | undefined {
    return this.#latest?.text === this.#live.text ? this.#latest.prediction : undefined;
  }

  /** The current answer, or the one before it while a new one is a moment away. */
  get shown(): Prediction | undefined {
    const isSoon = this.#model.state.phase === 'ready' && this.done === undefined;
    return isSoon && this.#live.shown ? this.#latest?.prediction : this.current;
  }

  async run(): Promise<void> {
    this.#stop();
    const answer = this.#live.current;
    if (!answer || !isWorthClassifying(answer.analysis)) {
      this.#latest = undefined;
      return this.#model.load();
    }
    if (this.current) return;
    const { signal } = (this.#request = new AbortController());
    const onProgress = (done: number): void => void (this.done = done);
    // The model's state tells of a failure.
    const prediction = await this.#model
      .classify(answer.text, { signal, onProgress })
      .catch(() => undefined);
    if (signal.aborted) return;
    this.#latest = prediction && { text: answer.text, prediction };
    this.done = undefined;
  }

  cancel(): void {
    this.#stop();
    this.#latest = undefined;
    this.isCancelled = true;
  }

  #stop(): void {
    this.#request?.abort();
    this.done = undefined;
    this.isCancelled = false;
  }
}
