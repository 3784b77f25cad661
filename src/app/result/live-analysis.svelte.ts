import type { Support } from '../../analysis/analysis.ts';
import { Engine, type EngineOptions, type ModelState } from '../../engine/engine.ts';
import type { ModelInfo } from '../../engine/protocol.ts';
import type { Answer } from './answer.ts';

const TYPING_PAUSE_MS = 120;

/** Quicker work shows no progress, which would only flicker. */
const SLOW_MS = 400;

type Work =
  | { phase: 'none' | 'quick' | 'cancelled' }
  /** `done` is null until the engine reports. */
  | { phase: 'slow'; done: number | null };

/** A text and its answer, kept up to date as it changes. The newest request wins. */
export class LiveAnalysis {
  model = $state.raw<ModelState>({ phase: 'idle' });
  work = $state.raw<Work>({ phase: 'none' });
  /** Outlasts the retries that typing starts, so that it is announced once. */
  error = $state<string>();
  /** How many times an answer was asked for outright, rather than by typing. */
  submissions = $state(0);

  readonly #engine: Engine;
  #modelInfo: ModelInfo | undefined;
  #text = $state('');
  #latest = $state.raw<Answer>();
  #request: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(options: Omit<EngineOptions, 'onState'>) {
    this.#engine = new Engine({ ...options, onState: (state) => this.#onState(state) });
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    if (text === this.#text) return;
    this.#text = text;
    this.#stop({ phase: 'none' });
    if (text === '') this.#latest = undefined;
    else this.#timer = setTimeout(() => void this.#run(), TYPING_PAUSE_MS);
  }

  /** The finished answer for the text as it is now. */
  get current(): Answer | undefined {
    return this.#latest?.text === this.#text ? this.#latest : undefined;
  }

  /** The current answer, or the one before it while a new one is on its way. */
  get shown(): Answer | undefined {
    const isAbandoned = this.work.phase === 'cancelled' || this.error !== undefined;
    return isAbandoned ? this.current : this.#latest;
  }

  /** An offer of help is not withdrawn because a later run failed or was cancelled. */
  get support(): Support {
    return this.#latest?.analysis.support ?? 'none';
  }

  load(): void {
    void this.#engine.load();
  }

  submit(): void {
    this.submissions++;
    if (!this.#request) void this.#run();
  }

  cancel(): void {
    this.#stop({ phase: 'cancelled' });
  }

  retry(): void {
    this.error = undefined;
    if (this.#text === '') this.load();
    else this.submit();
  }

  async #run(): Promise<void> {
    this.#stop({ phase: 'quick' });
    const text = this.#text;
    const { signal } = (this.#request = new AbortController());
    let done: number | null = null;
    this.#timer = setTimeout(() => (this.work = { phase: 'slow', done }), SLOW_MS);
    const onProgress = (share: number): void => {
      done = share;
      if (this.work.phase === 'slow') this.work = { phase: 'slow', done };
    };

    try {
      const { analyses, ...run } = await this.#engine.analyze([text], { signal, onProgress });
      if (signal.aborted) return;
      this.#latest = { ...run, text, analysis: analyses[0]!, model: this.#modelInfo! };
      this.error = undefined;
    } catch (error) {
      if (signal.aborted) return;
      this.error = (error as Error).message;
    }
    this.#stop({ phase: 'none' });
  }

  #stop(next: Work): void {
    clearTimeout(this.#timer);
    this.#request?.abort();
    this.#request = undefined;
    this.work = next;
  }

  #onState(state: ModelState): void {
    this.model = state;
    if (state.phase === 'failed') this.error = state.message;
    if (state.phase === 'ready') {
      this.#modelInfo = state.model;
      this.error = undefined;
    }
  }
}
