import type { Description, Preview } from '../../files/held-table.ts';
import type { Mapping } from '../../files/layout.ts';
import type { ReadOptions } from '../../files/record.ts';
import { count } from '../result/wording.ts';
import { OpenFile } from './open-file.ts';
import type { Picked } from './picked.ts';

/** A file that has been read, with the columns that are chosen. */
export interface Ready {
  name: string;
  file: OpenFile;
  description: Description;
  mapping: Mapping;
  preview: Preview;
}

type State =
  | { phase: 'none' }
  | { phase: 'reading'; count: number }
  | { phase: 'failed'; message: string }
  | ({ phase: 'ready' } & Ready);

/** From a drop to a choice of columns. The newest request wins. */
export class Import {
  state = $state.raw<State>({ phase: 'none' });
  options = $state.raw<ReadOptions>({});

  #picked: Picked[] = [];
  #file: OpenFile | undefined;
  #mapping: Mapping = { text: [] };
  #previewing: Promise<void> | undefined;

  async open(picked: Picked[] | Promise<Picked[]>, options: ReadOptions = {}): Promise<void> {
    this.close();
    const file = (this.#file = new OpenFile());
    const show = (state: State): void => {
      if (this.#file === file) this.state = state;
    };
    this.options = options;
    show({ phase: 'reading', count: 0 });
    try {
      const files = (this.#picked = await picked);
      const description = await file.read(files, options, (count) => {
        if (this.state.phase === 'reading') show({ phase: 'reading', count });
      });
      const preview = await file.preview(description.guess);
      const mapping = (this.#mapping = { ...description.guess, dateOrder: preview.dateOrder });
      const name = files.length === 1 ? files[0]!.name : count(files.length, 'file');
      show({ phase: 'ready', name, file, description, mapping, preview });
    } catch (error) {
      file.close();
      show({ phase: 'failed', message: (error as Error).message });
    }
  }

  reopen(options: ReadOptions): void {
    void this.open(this.#picked, { ...this.options, ...options });
  }

  choose(change: Partial<Mapping>): void {
    // An answer about one column's dates says nothing about another's.
    const dateOrder = 'date' in change ? undefined : this.#mapping.dateOrder;
    this.#previewing = this.#preview((this.#mapping = { ...this.#mapping, dateOrder, ...change }));
  }

  /** The file with the latest choices, once nothing is left to ask. */
  async confirmed(): Promise<Ready | undefined> {
    await this.#previewing;
    return this.state.phase === 'ready' && !missingChoice(this.state) ? this.state : undefined;
  }

  close(): void {
    this.#file?.close();
    this.#file = undefined;
    this.state = { phase: 'none' };
  }

  async #preview(mapping: Mapping): Promise<void> {
    if (this.state.phase !== 'ready') return;
    const ready = (this.state = { ...this.state, mapping });
    const isLatest = (): boolean => this.#mapping === mapping && this.#file === ready.file;
    try {
      const preview = await ready.file.preview(mapping);
      if (!isLatest()) return;
      this.#mapping = { ...mapping, dateOrder: preview.dateOrder ?? mapping.dateOrder };
      this.state = { ...ready, mapping: this.#mapping, preview };
    } catch (error) {
      if (isLatest()) this.state = { phase: 'failed', message: (error as Error).message };
    }
  }
}

export function missingChoice({ description, mapping, preview }: Ready): string | undefined {
  if (description.count === 0) return 'This sheet has no records.';
  if (mapping.text.length === 0) return 'Choose the column that holds the text.';
  if (preview.ambiguousDate && !mapping.dateOrder) return 'Say how the dates are written.';
  return undefined;
}
