import { type Remote, wrap } from 'comlink';
import type { Signals } from '../analysis/conditions.ts';
import type { Post } from '../analysis/history.ts';
import { abortable } from './abortable.ts';
import type { ConditionsApi } from './conditions-worker.ts';

/** The condition model in a worker of its own. Nothing of it is fetched until one is made. */
export class ConditionsBridge {
  readonly #worker = new Worker(new URL('./conditions-worker.ts', import.meta.url), {
    type: 'module',
  });
  readonly #remote: Remote<ConditionsApi> = wrap(this.#worker);
  readonly #closed = new AbortController();
  /** Runs must not overlap. After a failure, every later one fails too. */
  #queue: Promise<unknown>;

  /** `encoder` is the SHA-256 of the weights that read the posts. */
  constructor(base: URL, encoder: string) {
    this.#worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.close(new Error('The condition model stopped, or could not be downloaded.'));
    });
    this.#queue = this.#remote.load(base.href, encoder);
  }

  /** A request that is cancelled before its turn costs nothing. */
  findSignals(posts: Post[], signal: AbortSignal): Promise<Signals | null> {
    const found = this.#queue.then(() =>
      signal.aborted ? null : this.#remote.findSignals(posts.map(({ signs }) => ({ signs }))),
    );
    this.#queue = found;
    return abortable(abortable(found, this.#closed.signal), signal);
  }

  close(reason?: Error): void {
    this.#worker.terminate();
    this.#closed.abort(reason);
  }
}
