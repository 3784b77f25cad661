import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { type GridRow, readGrid } from './grid.ts';
import { extent } from './header.ts';
import { checkLimit } from './limits.ts';
import { fold, InputError, type Reading, type Table } from './record.ts';
import { type Source, totalSize } from './source.ts';
import { storeZip } from './zip.ts';

/** Reads one sheet, given the files in the workbook's ZIP. */
export async function readExcel(files: Source[], reading: Reading): Promise<Table> {
  const parts = files.filter(({ name }) => /\.(xml|rels)$/i.test(name));
  checkLimit('whole', totalSize(parts));
  // The library unpacks a large sheet in a `blob:` worker, which the page's policy forbids. So it
  // gets the workbook unpacked. Numbers stay as written, so that a long id keeps its digits.
  const sheets = await readWorkbook(await storeZip(parts), {
    trim: false,
    parseNumber: (digits) => digits,
  }).catch((cause: unknown) => {
    throw new InputError('The workbook could not be read. Save it again, or as CSV.', { cause });
  });

  const all = sheets.map(({ sheet }) => sheet);
  const { sheet: asked } = reading;
  const chosen = asked
    ? sheets.find(({ sheet }) => fold(sheet) === fold(asked))
    : sheets.toSorted((a, b) => textLength(b) - textLength(a))[0];
  if (!chosen) throw new InputError(`There is no sheet "${asked}". There are: ${all.join(', ')}`);
  if (all.length > 1) {
    reading.remarks.add(`Only the sheet "${chosen.sheet}" is read, of: ${all.join(', ')}.`);
  }
  const table = await readGrid('Excel', rowsOf(chosen), reading);
  return { ...table, sheets: { all, chosen: chosen.sheet } };
}

function* rowsOf({ data }: Sheet<string>): Generator<GridRow> {
  for (const [index, row] of data.entries()) {
    const cells = row.map(show);
    if (extent(cells) > 0) yield { cells, place: `row ${index + 1}` };
  }
}

/** Of the cells with more than one word. */
function textLength({ data }: Sheet<string>): number {
  let length = 0;
  for (const row of data) {
    for (const value of row)
      if (typeof value === 'string' && value.includes(' ')) length += value.length;
  }
  return length;
}

function show(value: unknown): string {
  if (typeof value === 'boolean') return String(value);
  if (typeof value === 'string') return value.replace(/(?:_x000D_|\r)\n?/g, '\n');
  if (!(value instanceof Date)) return '';
  // Excel has no time zones, and a day count with no fraction is a calendar date.
  const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
  return ((rounded.toJSON() as string | null) ?? '').replace(/(T00:00:00)?\.000Z$/, '');
}
