import type { Support } from '../../analysis/analysis.ts';
import { inOrder } from '../../analysis/history.ts';
import { strongestSupport } from '../../analysis/reading.ts';
import { browserCrew } from '../../engine/browser-crew.ts';
import { Pool } from '../../engine/pool.ts';
import type { ModelInfo } from '../../engine/protocol.ts';
import { toPost } from '../../files/histories.ts';
import type { Entry, Read } from './entry.ts';

const SHOW_EVERY_MS = 250;

/** One person's entries, and the model's reading of them. */
export class Journal {
  /** Oldest first. */
  entries = $state.raw<Entry[]>([]);
  /** The entries that had been read when the model last stopped, in the same order. */
  read = $state.raw<Read[]>([]);
  /** How many have been read, while the model is at work. */
  progress = $state<number>();
  error = $state<string>();
  model = $state.raw<ModelInfo>();
  /** It does not wait for the last entry, and is not withdrawn. */
  support = $state<Support>('none');
  hasUnsaved = $state(false);

  readonly #base: URL;
  readonly #done = new WeakMap<Entry, Read>();
  #stop = new AbortController();

  constructor(entries: Entry[], base: URL) {
    this.entries = inOrder(entries);
    this.#base = base;
  }

  add(entry: Entry): void {
    this.entries = inOrder([...this.entries, entry]);
    this.hasUnsaved = true;
    void this.start();
  }

  remove(entry: Entry): void {
    this.entries = this.entries.filter((each) => each !== entry);
    this.hasUnsaved = this.entries.length > 0;
    this.#show();
  }

  /** Reads the entries that have not been read. */
  async start(): Promise<void> {
    this.#stop.abort();
    const { signal } = (this.#stop = new AbortController());
    const unread = this.entries.filter((entry) => !this.#done.has(entry));
    let done = (this.progress = this.entries.length - unread.length);
    this.error = undefined;
    const timer = setInterval(() => !signal.aborted && (this.progress = done), SHOW_EVERY_MS);
    let pool: Pool | undefined;
    try {
      // Never the GPU, whose numbers differ a little from the command's.
      const crew = await browserCrew({ base: this.#base, backend: 'wasm', length: 0, signal });
      signal.throwIfAborted();
      const started = (pool = new Pool(crew));
      signal.addEventListener('abort', () => started.close());
      this.model = await pool.loaded;
      await Promise.all(unread.map((entry) => this.#read(entry, started).then(() => done++)));
    } catch (error) {
      if (!signal.aborted) this.error = (error as Error).message;
    } finally {
      clearInterval(timer);
      pool?.close();
    }
    if (!signal.aborted) this.stop();
  }

  /** What has been read is kept. */
  stop(): void {
    this.#stop.abort();
    this.progress = undefined;
    this.#show();
  }

  async #read(entry: Entry, pool: Pool): Promise<void> {
    const { analysis: outcome } = await pool.analyze(entry.text);
    this.#done.set(entry, { entry, outcome, post: toPost(entry.date, outcome) });
    if (outcome.label !== 'skipped')
      this.support = strongestSupport([this.support, outcome.support]);
  }

  #show(): void {
    this.read = this.entries.flatMap((entry) => this.#done.get(entry) ?? []);
  }
}
