import type { Signals } from '../../analysis/conditions.ts';
import { ConditionsBridge } from '../../engine/conditions-bridge.ts';
import type { Scored } from './entry.ts';

type State =
  | { phase: 'working' }
  | { phase: 'failed'; message: string }
  /** A signal's posts are places in `scored`. */
  | { phase: 'found'; signals: Signals; scored: Scored[] };

/** The condition signals of whichever entries are in range. The newest request wins. */
export class Comparison {
  state = $state.raw<State>({ phase: 'working' });

  readonly #base: URL;
  #bridge: ConditionsBridge | undefined;
  #request = new AbortController();

  constructor(base: URL) {
    this.#base = base;
  }

  /** `scored` holds enough posts, and `encoder` is the hash of the weights that read them. */
  async run(scored: Scored[], encoder: string): Promise<void> {
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    this.state = { phase: 'working' };
    try {
      const posts = scored.map(({ post }) => post);
      this.#bridge ??= new ConditionsBridge(this.#base, encoder);
      const signals = await this.#bridge.findSignals(posts, signal);
      this.state = { phase: 'found', signals: signals!, scored };
    } catch (error) {
      if (signal.aborted) return;
      this.close();
      this.state = { phase: 'failed', message: (error as Error).message };
    }
  }

  close(): void {
    this.#request.abort();
    this.#bridge?.close();
    this.#bridge = undefined;
  }
}
