import { expose } from 'comlink';
import { type Description, HeldTable } from '../../files/held-table.ts';
import type { Mapping } from '../../files/layout.ts';
import type { ReadOptions } from '../../files/record.ts';
import { fromBlob } from '../../files/source.ts';
import type { Picked } from './picked.ts';

let table: HeldTable;

/** Parsing and cleaning happen in this worker, so that no file can freeze the page. */
const api = {
  async read(
    files: Picked[],
    options: ReadOptions,
    onCount: (count: number) => void,
  ): Promise<Description> {
    const sources = files.map(({ name, file }) => fromBlob(name, file));
    table = await HeldTable.read(sources, options, onCount);
    return table.description;
  },
  preview: (mapping: Mapping) => table.preview(mapping),
  slice: (mapping: Mapping, from: number) => table.slice(mapping, from),
  column: (name: string) => table.column(name),
};

export type ReadingApi = typeof api;

expose(api);
