import { proxy, type Remote, wrap } from 'comlink';
import type { Analysis } from '../analysis/analysis.ts';
import { abortable } from './abortable.ts';
import type { Backend } from './backend.ts';
import type { Download, ModelInfo, Moved, Report, WorkerApi } from './protocol.ts';

export interface RunOptions {
  signal?: AbortSignal;
  /** Gets the share of the work that is done. Short work ends with no call. */
  onProgress?: (done: number) => void;
}

/** How long a worker may stay silent. A software GPU takes a minute over a full batch. */
const DEADLINE_MS = { load: 60_000, wasm: 8_000, webgpu: 180_000 };

/** Splitting a text and sending its answer report nothing, and take seconds for the longest. */
const SILENCE_MS_A_CHARACTER = 0.01;

/**
 * One worker, from its start to its first failure. A comlink call never settles if its worker dies
 * (https://github.com/GoogleChromeLabs/comlink/issues/463), so each races an error and a deadline.
 */
export class Bridge {
  readonly backend: Backend;
  readonly loaded: Promise<ModelInfo>;
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #remote: Remote<WorkerApi> = wrap(this.#worker);
  readonly #closed = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();
  #onReport: ((report: Report) => void) | undefined;

  constructor(
    backend: Backend,
    base: URL,
    onDownload?: (download: Download) => void,
    moved?: Moved,
  ) {
    this.backend = backend;
    this.#worker.addEventListener('error', (event) => {
      event.preventDefault();
      const message = event.message?.replace(/^Uncaught \w*Error: /, '');
      this.close(new Error(message || 'The analysis code could not be started.'));
    });
    const onReport = proxy((report: Report) => this.#onReport?.(report));
    this.loaded = this.#call(
      () => this.#remote.load(backend, base.href, onReport, moved),
      DEADLINE_MS.load,
      (report) => report.kind === 'download' && onDownload?.(report),
    );
  }

  get isClosed(): boolean {
    return this.#closed.signal.aborted;
  }

  async analyze(texts: string[], { signal, onProgress }: RunOptions): Promise<Analysis[]> {
    const cancel = (): void => void this.#remote.cancel();
    const work = async (): Promise<Analysis[] | null> => {
      if (signal?.aborted) return null;
      signal?.addEventListener('abort', cancel);
      return this.#remote
        .analyze(texts)
        .finally(() => signal?.removeEventListener('abort', cancel));
    };
    const length = texts.reduce((sum, text) => sum + text.length, 0);
    const deadline = DEADLINE_MS[this.backend] + SILENCE_MS_A_CHARACTER * length;
    const analyses = await this.#call(work, deadline, (report) => {
      if (report.kind === 'reading' && !signal?.aborted) onProgress?.(report.done);
    });
    signal?.throwIfAborted();
    return analyses!;
  }

  unreadLength(texts: string[]): Promise<number> {
    return this.#call(() => this.#remote.unreadLength(texts), DEADLINE_MS[this.backend]);
  }

  time(): Promise<number> {
    return this.#call(() => this.#remote.time(), DEADLINE_MS[this.backend]);
  }

  /** Stops the worker. Waiting and later calls reject with `reason`. */
  close(reason: unknown): void {
    this.#worker.terminate();
    this.#closed.abort(reason);
  }

  #call<T>(work: () => Promise<T>, deadline: number, onReport?: (r: Report) => void): Promise<T> {
    const result = this.#queue.then(async () => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const restartTimer = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => this.close(new Error('The model stopped responding.')), deadline);
      };
      this.#onReport = (report) => {
        restartTimer();
        onReport?.(report);
      };
      restartTimer();
      try {
        this.#closed.signal.throwIfAborted();
        return await abortable(work(), this.#closed.signal);
      } catch (error) {
        // The runtime's state is unknown after any failure.
        this.close(error);
        throw error;
      } finally {
        clearTimeout(timer);
        this.#onReport = undefined;
      }
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
