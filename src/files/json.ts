import { checkLimit } from './limits.ts';
import { LINE_END, readLines } from './lines.ts';
import {
  damaged,
  type Entry,
  field,
  type Fields,
  InputError,
  type Reading,
  type Table,
} from './record.ts';

/** JSON Lines may start with a title, blank lines or a damaged record. */
const HEAD_LINES = 10;

/** Deeper objects are kept whole, as one value. */
const FLATTENED_DEPTH = 3;

const ARRAY = /^\s*\[\s*(\{\s*["}]|"[^\n]*"\s*[,\]]|\]\s*$)/;
const NAMED_LIST = /"(entries|posts|data|records|rows|items|messages|tweets|results)"\s*:\s*\[/i;
const ANY_LIST = /"([^"\n]{1,80})"\s*:\s*\[(?=\s*\{)/;
const NUMBERED_KEYS = /^\s*\{\s*"[^"]*"\s*:\s*\{\s*"0"\s*:/;
const TEXT_FIELD = /"(text|body|selftext)"\s*:\s*"/i;

/** A table, if `head`, which is the start of `pieces`, shows them to be JSON of any layout. */
export function readJson(
  name: string,
  head: string,
  pieces: AsyncIterable<string>,
  reading: Reading,
): Table | undefined {
  const asList = (from: number, isWrapped = false): Table => ({
    format: 'JSON',
    columns: [],
    entries: readList(pieces, from, isWrapped),
  });
  const isNamedLines = /\.(jsonl|ndjson)$/i.test(name);
  const lines = head.split(LINE_END, 1000).filter((line) => line.trim());
  const startsAsObject = /^\s*\{\s*"/.test(head);
  const isOneLineEach =
    !/[[{]\s*$/.test(lines[0] ?? '') &&
    lines.slice(1, HEAD_LINES).some((line) => /^\{.*\}\s*$/.test(line));

  if (ARRAY.test(head) && !(isOneLineEach && /\]\s*$/.test(lines[0]!))) {
    return asList(head.indexOf('[') + 1);
  }
  if (startsAsObject && !isOneLineEach) {
    if (NUMBERED_KEYS.test(head)) {
      throw new InputError(
        'The JSON has no list of records. In pandas, save it with orient="records".',
      );
    }
    const list = NAMED_LIST.exec(head) ?? ANY_LIST.exec(head);
    const isRecord =
      !list ||
      TEXT_FIELD.test(head.slice(0, list.index)) ||
      hasText(lines[0]!, reading.textColumns);
    if (!isRecord && !(isNamedLines && parseObject(lines[0]!))) {
      reading.remarks.add(`The records are those of the list "${list[1]}".`);
      return asList(list.index + list[0].length, true);
    }
    const isSpreadOverLines = lines[0]!.trim() === '{' || /^\s*"/.test(lines[1] ?? '');
    if (isSpreadOverLines && !parseObject(lines[0]!)) return asList(0);
  }
  const top = lines.slice(0, /\.([ct]sv|md|markdown)$/i.test(name) ? 1 : HEAD_LINES);
  if (isNamedLines || top.some(parseObject)) {
    return { format: 'JSON Lines', columns: [], entries: readJsonLines(pieces) };
  }
  return /\.json$/i.test(name) ? asList(head.indexOf('[') + 1) : undefined;
}

/** Whether the first line is whole and has a text, so that nothing after it can change the format. */
export function startsWithRecord(head: string): boolean {
  return hasText(/^\s*(\{.*)\r?\n/.exec(head)?.[1] ?? '');
}

function hasText(line: string, names = ['text', 'body', 'selftext']): boolean {
  const fields = parseObject(line) ?? {};
  return names.some((name) => typeof field(fields, name) === 'string');
}

async function* readJsonLines(pieces: AsyncIterable<string>): AsyncGenerator<Entry> {
  let number = 0;
  for await (const line of readLines(pieces)) {
    number++;
    if (line.trim()) yield toEntry(parseObject(line), `line ${number}`);
  }
}

/**
 * The items of the list that starts at offset `from`. A string stands for `{ text }`. Unless the list
 * is wrapped in something else, what follows its end is read too, so that a stray `]` loses nothing.
 */
export async function* readList(
  pieces: AsyncIterable<string>,
  from: number,
  isWrapped: boolean,
): AsyncGenerator<Entry> {
  let number = 0;
  for await (const { json, isLast } of splitList(pieces, from, isWrapped)) {
    if (!json.trim()) continue;
    const place = `item ${++number}`;
    const value = parse(json);
    yield value === undefined && isLast
      ? damaged(place, 'is cut short or has a stray quote, so nothing after it could be read')
      : toEntry(typeof value === 'string' ? { text: value } : value, place);
  }
}

/**
 * Finds where each item ends, and leaves the rest to `JSON.parse`. A streaming parser would do, but
 * cannot go on after a damaged item.
 */
async function* splitList(
  pieces: AsyncIterable<string>,
  from: number,
  isWrapped: boolean,
): AsyncGenerator<{ json: string; isLast?: true }> {
  const open: string[] = [];
  let state: 'between' | 'string' | 'escape' = 'between';
  let previous = '';
  let json = '';
  for await (const piece of pieces) {
    let start = Math.min(from, piece.length);
    from -= start;
    const cut = (end: number, next = end): { json: string } => {
      const item = { json: json + piece.slice(start, end) };
      [json, start] = ['', next];
      return item;
    };
    for (let at = start; at < piece.length; at++) {
      const character = piece[at]!;
      if (state === 'escape') state = 'string';
      else if (state === 'string') {
        if (character === '\\') state = 'escape';
        else if (character === '"' || character === '\n') state = 'between';
      } else if (character > ' ') {
        if (character === '"') state = 'string';
        else if (character === '[' && previous === ']' && open.length === 0) yield cut(at, at + 1);
        else if (character === '{' || character === '[') {
          // Inside an object, only a colon can lead to another. So the last item was never closed.
          if (character === '{' && open.at(-1) === '{' && previous !== ':') {
            open.length = 0;
            yield cut(at);
          }
          open.push(character);
        } else if (open.length === 0) {
          if (character === ',' || character === ']') yield cut(at, at + 1);
          if (character === ']' && isWrapped) return;
        } else if (character === '}' || character === ']') {
          open.pop();
          if (open.length === 0) yield cut(at + 1);
        }
        previous = character;
      }
    }
    json += piece.slice(start);
    checkLimit('record', json.length);
  }
  yield { json, isLast: true };
}

function toEntry(value: unknown, place: string): Entry {
  if (!isObject(value)) return damaged(place, 'is not a JSON object');
  return { fields: Object.fromEntries(flatten(value, '', 1)), place };
}

/** `{ user: { name } }` gives the column `user.name`. */
function flatten(fields: Fields, prefix: string, depth: number): [string, unknown][] {
  return Object.entries(fields).flatMap(([key, value]): [string, unknown][] =>
    isObject(value) && depth < FLATTENED_DEPTH
      ? flatten(value, `${prefix}${key}.`, depth + 1)
      : [[prefix + key, value]],
  );
}

function parse(json: string): unknown {
  // As a number, a 19-digit id would lose its last digits. Python writes a missing number as NaN.
  const safe = json.replace(
    /(\w"\s*:\s*)(-?\d{16,}|NaN)(?:\.0+)?(?=\s*[,}])/g,
    (_, key: string, number: string) => key + (number === 'NaN' ? 'null' : `"${number}"`),
  );
  try {
    return JSON.parse(safe.trim());
  } catch {
    return undefined;
  }
}

function parseObject(json: string): Fields | undefined {
  const value = parse(json);
  return isObject(value) ? value : undefined;
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
