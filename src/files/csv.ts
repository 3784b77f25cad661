// The build for browsers runs in Node too, so the page and the command share one parser.
import { CsvError, type Options, parse } from 'csv-parse/browser/esm/sync';
import { type GridRow, readGrid } from './grid.ts';
import { commonest, extent, findHeader } from './header.ts';
import { LIMITS } from './limits.ts';
import { readLines } from './lines.ts';
import type { Reading, Table } from './record.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/** For a file of one column, whose commas belong to its text. */
const NO_DELIMITER = '\x1f';

const SEP_LINE = /^\s*"?sep=(.)"?[^\w\r\n]*?(?:\r|\n)/i;
const TEXT_HEADER = /^\s*("?)text\1[ \t]*(?:[\r\n]|$)/i;
/** Around a table that was copied from a chat or a README. */
const CODE_FENCE = /^```\w*$/;
const THOUSANDS = /[\s£$€]\d{1,3},\d{3}\b/;
const BLOCK_LINES = 64;
const SNIFFED = { rows: 50, length: 200_000 };

/** A table, if the name, the user's choice of a column or `head` shows the text to be one. */
export async function readCsv(
  name: string,
  head: string,
  pieces: AsyncIterable<string>,
  reading: Reading,
): Promise<Table | undefined> {
  const stated = SEP_LINE.exec(head)?.[1];
  const trials = await Promise.all(DELIMITERS.map((each) => tryDelimiter(head, each, reading)));
  const [best] = trials.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit);
  const isTable =
    stated !== undefined ||
    /\.[ct]sv$/i.test(name) ||
    Boolean(reading.textColumns?.length) ||
    (best ? best.isConvincing : TEXT_HEADER.test(head));
  if (!isTable) return undefined;

  const delimiter = stated ?? best?.delimiter ?? NO_DELIMITER;
  const rows = readRows(readLines(pieces), delimiter, best?.isSpaced);
  if (stated) await rows.next();
  return readGrid(delimiter === '\t' ? 'TSV' : 'CSV', rows, reading);
}

/** How well a delimiter fits, and whether that alone shows a table. Prose has commas too. */
async function tryDelimiter(
  head: string,
  delimiter: string,
  { textColumns }: Reading,
): Promise<{ delimiter: string; fit: number; isConvincing: boolean; isSpaced: boolean }> {
  const rows: string[][] = [];
  for await (const { cells } of readRows(readLines([head.slice(0, SNIFFED.length)]), delimiter)) {
    if (rows.push(cells) === SNIFFED.rows) break;
  }
  const { index, familiarity, isSure } = findHeader(rows, textColumns);
  const records = rows.slice(index + 1);
  const width = rows[index]?.length ?? commonest(records.map(({ length }) => length));
  const even = records.filter(({ length }) => length === width).length / (records.length || 1);
  const isSpaced = (rows[index] ?? records.find(({ length }) => length === width) ?? [])
    .slice(1)
    .every((cell) => cell.startsWith(' '));
  const isPunctuation = isSpaced && !isSure;
  if (width < 2 || isPunctuation) return { delimiter, fit: 0, isConvincing: false, isSpaced };

  const isNamed = familiarity >= 2 ? even >= 0.5 : familiarity === 1 && even >= 0.9 && !isSpaced;
  // "I owe 1,200 pounds" has one comma too.
  const splitsNumbers = rows.every((cells) => THOUSANDS.test(cells.join(delimiter)));
  const isRegular = even === 1 && records.length >= 2 && !isSpaced && !splitsNumbers;
  const hasIndents = records.every((cells) => !cells[0]!.trim());
  const onlyEndsLines = rows.every((cells) => extent(cells) === 1);
  return {
    delimiter,
    fit: familiarity + even,
    isSpaced,
    isConvincing: !hasIndents && !onlyEndsLines && (isNamed || isRegular),
  };
}

/**
 * Parses a block of lines at a time, strictly. A lenient parser would let one unclosed quote swallow
 * the records after it. Here it costs its own line, and parsing starts again on the next.
 */
async function* readRows(
  lines: AsyncIterable<string>,
  delimiter: string,
  isSpaced = false,
): AsyncGenerator<GridRow> {
  const pending: string[] = [];
  let first = 0;
  let lineNumber = 1;
  let size = BLOCK_LINES;

  function* take(cells: string[], fault?: string): Generator<GridRow> {
    if (extent(cells) > 0 && !CODE_FENCE.test(cells.join()))
      yield { cells, place: `line ${lineNumber}`, ...(fault && { fault }) };
    const count = cells.reduce((sum, cell) => sum + cell.split('\n').length - 1, 1);
    first += count;
    lineNumber += count;
  }

  function* parseBlock(isLast: boolean): Generator<GridRow> {
    const block = `${pending.slice(first, first + size).join('\n')}\n`;
    const canGrow =
      !(isLast && first + size >= pending.length) && block.length < LIMITS.record.most;
    const { rows, error } = parseRows(block, { delimiter, ltrim: isSpaced });
    for (const cells of rows) yield* take(cells);
    const isOpen = error === 'CSV_QUOTE_NOT_CLOSED' && (canGrow || rows.length > 0);
    size = isOpen && rows.length === 0 ? size * 2 : BLOCK_LINES;
    if (!error || isOpen) return;

    // Typed by hand: `she said "no"`, or a space before a quoted cell.
    const line = pending[first]!;
    const [cells] = parseRows(line, { delimiter, relax_quotes: true, ltrim: true }).rows;
    yield* cells ? take(cells) : take(line.split(delimiter), 'has a quote that is not closed');
  }

  for await (const line of lines) {
    pending.push(line);
    if (pending.length < size) continue;
    while (pending.length - first >= size) yield* parseBlock(false);
    pending.splice(0, first);
    first = 0;
  }
  while (first < pending.length) yield* parseBlock(true);
}

/** The rows up to the first error, and that error's code. */
function parseRows(text: string, options: Options): { rows: string[][]; error?: string } {
  const rows: string[][] = [];
  try {
    parse(text, {
      ...options,
      record_delimiter: '\n',
      relax_column_count: true,
      on_record: (cells: string[]) => void rows.push(cells),
    });
    return { rows };
  } catch (error) {
    if (error instanceof CsvError) return { rows, error: error.code };
    throw error;
  }
}
