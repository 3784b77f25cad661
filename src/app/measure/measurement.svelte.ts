import { type Figure, measure } from './jobs.ts';

/** One run of the jobs after another. A run that is stopped keeps the figures that it has. */
export class Measurement {
  figures = $state.raw<Figure[]>([]);
  error = $state<string>();
  #run = $state.raw<AbortController>();

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  async start(): Promise<void> {
    const { signal } = (this.#run = new AbortController());
    this.figures = [];
    this.error = undefined;
    try {
      for await (const figure of measure(signal)) {
        signal.throwIfAborted();
        this.figures = [...this.figures, figure];
      }
    } catch (error) {
      if (signal.aborted) return;
      this.error = (error as Error).message;
    }
    this.stop();
  }

  stop(): void {
    this.#run?.abort();
    this.#run = undefined;
  }
}
