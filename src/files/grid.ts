import { looksLikeDate } from './dates.ts';
import { commonest, extent, findHeader } from './header.ts';
import { roleOf } from './names.ts';
import { peek } from './peek.ts';
import { damaged, type Entry, fold, type Reading, type Table } from './record.ts';

const HEAD_ROWS = 50;

/** A row of a CSV file or a sheet. It is not empty. */
export interface GridRow {
  cells: string[];
  place: string;
  fault?: string;
}

/** Finds the header in rows of cells, and gives the rows under it as entries. */
export async function readGrid(
  format: string,
  rows: AsyncIterable<GridRow> | Iterable<GridRow>,
  { textColumns, remarks }: Reading,
): Promise<Table> {
  const { head, all } = await peek(rows, (_, { length }) => length === HEAD_ROWS);
  const top = head.map(({ cells }) => cells);
  const { index, familiarity } = findHeader(top, textColumns);
  const header = top[index] ?? Array<string>(commonest(top.map(({ length }) => length))).fill('');
  const columns = distinctNames(header);
  const survey = index < 0 ? 0 : qualtricsRows(header, top.slice(index + 1));

  if (index < 0 && top.length > 0) remarks.add('No header was found, so columns are numbered.');
  if (index === 0 && familiarity === 0) remarks.add('The first row was taken for the header.');
  if (index > 0) remarks.add(`Rows above the header were left out: ${index}.`);
  if (survey > 0) remarks.add(`Qualtrics’ extra header rows were left out: ${survey}.`);

  const startsWithKey =
    roleOf(columns[0] ?? '') !== 'text' && !hasWords(top[index + 1 + survey]?.[0] ?? '');

  function misfitOf(cells: string[]): string | undefined {
    if (extent(cells) > columns.length) return `has more cells than the ${columns.length} columns`;
    const isRest =
      startsWithKey &&
      cells.length < columns.length &&
      hasWords(cells[0]!) &&
      cells.slice(1).every((cell) => cell.startsWith(' '));
    return isRest ? 'is not a row, and may be the rest of the one above' : undefined;
  }

  function toEntry({ cells, place, fault = misfitOf(cells) }: GridRow): Entry {
    // Its text may have moved to any column, and would survive an export without the text.
    if (fault) return damaged(place, fault, hasWords(cells[0]!) ? {} : { [columns[0]!]: cells[0] });
    const isHeader =
      index >= 0 &&
      columns.length > 1 &&
      header.every((name, at) => fold(name) === fold(cells[at] ?? ''));
    if (isHeader) return damaged(place, 'repeats the header');
    return {
      fields: Object.fromEntries(columns.map((name, at) => [name, cells[at] ?? ''])),
      place,
    };
  }

  async function* entries(): AsyncGenerator<Entry> {
    let above = index + 1 + survey;
    for await (const row of all) if (above-- <= 0) yield toEntry(row);
  }
  return { format, columns, entries: entries() };
}

function hasWords(cell: string): boolean {
  return /\S\s+\S/.test(cell) && !looksLikeDate(cell);
}

/** Qualtrics puts the questions under the names, and then, except in Excel, a row of JSON. */
function qualtricsRows(header: string[], under: string[][]): number {
  const imports = under
    .slice(0, 2)
    .findIndex((cells) => cells.some((cell) => /^\s*\{\s*"ImportId"/i.test(cell)));
  if (imports >= 0) return imports + 1;
  const id = header.findIndex((name) => fold(name) === 'responseid');
  return fold(under[0]?.[id] ?? '') === 'response id' ? 1 : 0;
}

function distinctNames(header: string[]): string[] {
  const seen = new Map<string, number>();
  return header.map((cell, at) => {
    const name = cell.trim() || `column ${at + 1}`;
    const count = (seen.get(fold(name)) ?? 0) + 1;
    seen.set(fold(name), count);
    return count === 1 ? name : `${name} (${count})`;
  });
}
