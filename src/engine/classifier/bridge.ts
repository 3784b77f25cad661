import { proxy, type Remote, wrap } from 'comlink';
import type { Prediction } from '../../analysis/classification.ts';
import { abortable } from '../abortable.ts';
import type { RunOptions } from '../bridge.ts';
import type { Member } from '../pool.ts';
import type { Download, ModelInfo } from '../protocol.ts';
import type { Source } from './shipped.ts';
import type { ClassifierApi } from './worker.ts';

/** One classifier in a worker. It has no deadline, since a user's model may be of any size. */
export class ClassifierBridge implements Member<Prediction> {
  readonly backend = 'wasm';
  readonly loaded: Promise<ModelInfo>;
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #remote: Remote<ClassifierApi> = wrap(this.#worker);
  readonly #closed = new AbortController();
  #queue: Promise<unknown>;

  constructor(source: Source, base: URL, onDownload: (download: Download) => void = () => {}) {
    this.#worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.close(new Error('The model stopped, or its code could not be downloaded.'));
    });
    const loading = this.#remote.load(source, base.href, proxy(onDownload));
    this.loaded = abortable(loading, this.#closed.signal);
    this.#queue = this.loaded.catch((error) => this.close(error));
  }

  analyze(texts: string[], { signal, onProgress }: RunOptions): Promise<Prediction[]> {
    // The worker waits for this between windows, so a throw here stops it.
    const checkpoint = (done: number): Promise<void> => {
      if (signal?.aborted) throw new Error('It was cancelled.');
      return Promise.resolve(onProgress?.(done));
    };
    const predictions = this.#queue.then(() => {
      signal?.throwIfAborted();
      return abortable(this.#remote.classify(texts, proxy(checkpoint)), this.#closed.signal);
    });
    this.#queue = predictions.catch(() => undefined);
    return abortable(predictions, signal);
  }

  close(reason?: unknown): void {
    this.#worker.terminate();
    this.#closed.abort(reason);
  }
}
