import { MAX_TEXT_LENGTH } from '../analysis/analysis.ts';
import { chooseFiles } from './bundle.ts';
import { readCsv } from './csv.ts';
import { decode } from './decode.ts';
import { readJson, startsWithRecord } from './json.ts';
import { checkLimit, LIMITS } from './limits.ts';
import { isNote, type Note, readNotes } from './notes.ts';
import { peek } from './peek.ts';
import { damaged, type Entry, InputError, type Reading, type Table } from './record.ts';
import { baseName, type Source, totalSize } from './source.ts';
import { readXArchive, X_ASSIGNMENT } from './x-archive.ts';

/** The start of a text that its format is judged on: this many lines, or fewer if they are long. */
const HEAD = { lines: 120, length: 1_000_000 };

/** Of several tables, this many are opened at the start to learn the columns. */
const OPENED_AHEAD = 8;

/** Reading a small file is mostly waiting. */
const NOTES_AT_ONCE = 16;

/** By their first bytes, in hexadecimal. */
const REFUSED: [RegExp, string][] = [
  [/^d0cf11e0/, 'an old or password-protected Office file. Save it as .xlsx, with no password'],
  [/^(1f8b|28b52ffd|377abcaf|52617221|fd377a58)/, 'compressed, but not as a ZIP. Unpack it first'],
  [/^(25504446|7b5c7274)/, 'a PDF or RTF document. Save it as plain text'],
];

/** Opens a file, a ZIP, or the files of a folder or a drop, whatever the format. */
export async function openTable(sources: Source[], reading: Reading): Promise<Table> {
  return sources.length === 1 ? openFile(sources[0]!, reading) : openBundle(sources, reading);
}

async function openFile(source: Source, reading: Reading, isInBundle = false): Promise<Table> {
  checkLimit('file', source.size ?? 0);
  const { head, all: chunks } = await peek(source.chunks(), (chunk) => chunk.length > 0);
  const start = [...(head.at(-1) ?? []).slice(0, 4)];
  const signature = start.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  const refusal = REFUSED.find(([pattern]) => pattern.test(signature));
  if (refusal) throw new InputError(`The input is ${refusal[1]}.`);
  if (!/^504b0(304|506)/.test(signature)) return openText(source, chunks, reading);

  const { listZip } = await import('./zip.ts');
  const files = await listZip(await (source.blob?.() ?? gather(chunks)));
  await chunks.return(undefined);
  const has = (name: string): boolean => files.some((file) => file.name === name);
  if (has('xl/workbook.xml')) return (await import('./excel.ts')).readExcel(files, reading);
  if (isInBundle || has('[Content_Types].xml') || has('mimetype')) {
    throw new InputError('This kind of document is not read. Save it as .xlsx, CSV or plain text.');
  }
  return openBundle(files, reading);
}

async function openText(
  source: Source,
  chunks: AsyncIterable<Uint8Array>,
  reading: Reading,
): Promise<Table> {
  let head = '';
  let lines = 0;
  // A program may write one JSON line to a pipe, and wait for its answer.
  const isWaiting = (): boolean =>
    source.size === undefined && lines > 0 && lines < HEAD.lines && startsWithRecord(head);
  const { all: pieces } = await peek(decode(chunks, reading), (piece) => {
    head += piece;
    lines += piece.split(/\r\n?|\n/, HEAD.lines + 1).length - 1;
    if (lines >= HEAD.lines || head.length > (lines > 1 ? HEAD.length : LIMITS.record.most)) {
      return true;
    }
    return isWaiting();
  });
  if (isBinary(head)) {
    throw new InputError('The input is not text. If it is UTF-16, choose that encoding.');
  }
  if (X_ASSIGNMENT.test(head)) return readXArchive([() => pieces]);

  const name = baseName(source);
  const json = readJson(name, head, pieces, reading);
  if (json && !isWaiting()) return json;
  if (json) {
    const whole = head.split('\n').slice(0, -1);
    return { ...json, arrived: whole.filter((line) => line.trim()).length };
  }
  const csv = /\.(md|markdown)$/i.test(name) ? null : await readCsv(name, head, pieces, reading);
  if (csv) return csv;

  if (/\.(xlsx?|zip)$/i.test(name)) throw new InputError(`${name} is empty or damaged.`);
  const text = await joinText(pieces);
  if (isNote(name, head)) return readNotes([{ name, content: text }], reading);
  return { format: 'Plain text', columns: ['text'], entries: [{ fields: { text }, place: name }] };
}

async function openBundle(sources: Source[], reading: Reading): Promise<Table> {
  const { kind, files, unread } = chooseFiles(sources);
  checkLimit(kind === 'notes' ? 'whole' : 'unpacked', totalSize(files));
  if (unread > 0) reading.remarks.add(`Files read: ${files.length}. Left unopened: ${unread}.`);
  const textOf = (file: Source): AsyncIterable<string> => decode(file.chunks(), reading);

  if (kind === 'x') return readXArchive(files.map((file) => () => textOf(file)));
  if (kind === 'tables') return joinTables(files, reading);
  const notes: Note[] = [];
  const noteOf = async (file: Source): Promise<Note> => {
    const text = await joinText(textOf(file));
    return { name: file.name, content: isBinary(text) ? null : text };
  };
  for (let at = 0; at < files.length; at += NOTES_AT_ONCE) {
    notes.push(...(await Promise.all(files.slice(at, at + NOTES_AT_ONCE).map(noteOf))));
  }
  return readNotes(notes, reading);
}

/** One after another, with columns matched by name. A file that cannot be read is one bad record. */
async function joinTables(files: Source[], reading: Reading): Promise<Table> {
  if (files.length === 1) return openFile(files[0]!, reading, true);
  const open = (file: Source): Promise<Table | InputError> =>
    openFile(file, reading, true).catch((error: unknown) => {
      if (error instanceof InputError) return error;
      throw error;
    });
  const ahead: (Table | InputError)[] = [];
  for (const file of files.slice(0, OPENED_AHEAD)) ahead.push(await open(file));
  const tables = ahead.filter((table): table is Table => !(table instanceof InputError));
  if (tables.length === 0) throw ahead[0] as InputError;

  async function* entries(): AsyncGenerator<Entry> {
    for (const file of files) {
      const table = ahead.shift() ?? (await open(file));
      if (table instanceof InputError) yield damaged(file.name, `is unread. ${table.message}`);
      else {
        for await (const { fields, place, skipped } of table.entries) {
          const inFile = (text: string): string => `${file.name}: ${text}`;
          yield { fields, place: inFile(place), ...(skipped && { skipped: inFile(skipped) }) };
        }
      }
    }
  }
  const columns = tables.flatMap((table) => table.columns);
  return { format: tables[0]!.format, columns, entries: entries() };
}

/** Stops once the text is too long to be analysed. */
async function joinText(pieces: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const piece of pieces) if ((text += piece).length > MAX_TEXT_LENGTH) break;
  return text;
}

async function gather(chunks: AsyncIterable<Uint8Array>): Promise<Blob> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    checkLimit('whole', (size += chunk.length));
    parts.push(chunk);
  }
  return new Blob(parts as BlobPart[]);
}

/** One stray null does not make it so. Compressed data has one in 256 bytes. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 10_000);
  return start.split('\0').length - 1 > Math.max(1, start.length / 1000);
}
