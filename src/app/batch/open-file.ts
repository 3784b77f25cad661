import { proxy, type Remote, wrap } from 'comlink';
import { abortable } from '../../engine/abortable.ts';
import type { Description, Preview } from '../../files/held-table.ts';
import type { Mapping } from '../../files/layout.ts';
import type { Fields, InputRecord, ReadOptions } from '../../files/record.ts';
import type { Picked } from './picked.ts';
import type { ReadingApi } from './reading-thread.ts';

/** The user's file, held by a worker until it is closed. */
export class OpenFile {
  readonly #worker = new Worker(new URL('./reading-thread.ts', import.meta.url), {
    type: 'module',
  });
  readonly #remote: Remote<ReadingApi> = wrap(this.#worker);
  readonly #closed = new AbortController();

  constructor() {
    this.#worker.addEventListener('error', () => {
      this.close(new Error('The file reader stopped, or could not be downloaded.'));
    });
  }

  read(
    files: Picked[],
    options: ReadOptions,
    onCount: (count: number) => void,
  ): Promise<Description> {
    return abortable(this.#remote.read(files, options, proxy(onCount)), this.#closed.signal);
  }

  preview(mapping: Mapping): Promise<Preview> {
    return abortable(this.#remote.preview(mapping), this.#closed.signal);
  }

  column(name: string): Promise<string[]> {
    return abortable(this.#remote.column(name), this.#closed.signal);
  }

  /** Every record in order, a few hundred at a time. */
  async *slices(
    mapping: Mapping,
  ): AsyncGenerator<{ index: number; record: InputRecord; fields: Fields }[]> {
    for (let index = 0; ;) {
      const slice = await abortable(this.#remote.slice(mapping, index), this.#closed.signal);
      if (slice.length === 0) return;
      yield slice.map((item) => ({ ...item, index: index++ }));
    }
  }

  close(reason?: Error): void {
    this.#worker.terminate();
    this.#closed.abort(reason);
  }
}
