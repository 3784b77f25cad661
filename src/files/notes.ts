import { MAX_TEXT_LENGTH } from '../analysis/analysis.ts';
import { looksLikeDate } from './dates.ts';
import { fromMarkdown } from './markup.ts';
import { damaged, type Entry, type Reading, type Table } from './record.ts';

const FRONT_MATTER = /^\s*(---|\+\+\+) *\n(?=\s*(?:[\w -]+[:=]|\1))([^]*?)^(?:\1|\.\.\.) *$/my;
/** Front matter has no such line, but an entry between two rules has. */
const BARE_WORDS = /^\p{L}[^:=\n]*$/mu;
const HEADING = /^#{1,6} .{1,200}$/gm;
const DATE_KEYS = [
  'date',
  'created',
  'created[ _-]?(?:at|on)',
  '(?:creation[ _-]date|date[ _-]created)',
];
const DATES_IN_NAME = [
  /(?<!\d)\d{4}[-_. /]\d\d?[-_. /]\d\d?(?!\d)/,
  /(?<!\d)\d\d?[-_.]\d\d?[-_.](\d{4}|\d\d)(?!\d)/,
  /(?<!\d)(19|20)\d{6}(?=\D|\d{4,6}\D)/,
  /(?<!\d)\d\d?(st|nd|rd|th)?[- ][a-z]{3,9}[-, ]+\d{4}/i,
  /[a-z]{3,9}[- ]\d\d?(st|nd|rd|th)?[-, ]+\d{4}/i,
];

export interface Note {
  name: string;
  /** Null if the file is not text. */
  content: string | null;
}

/** Whether a text file on its own is a dated note, and not just some text. */
export function isNote(name: string, head: string): boolean {
  if (/\.(md|markdown)$/i.test(name)) return true;
  return /\.txt$/i.test(name) && Boolean(dateInName(name) || split(head).front);
}

/** A record a note, with the columns `file`, `date` and `text`. */
export function readNotes(notes: Note[], { remarks }: Reading): Table {
  const read = notes.map(({ name, content }) => {
    const { front, body } = split(content ?? '');
    const date = dateInFront(front) ?? dateInName(name) ?? '';
    const text = body.length > MAX_TEXT_LENGTH ? body : fromMarkdown(body);
    const headings = fromMarkdown(body.match(HEADING)?.join('\n') ?? '').split('\n');
    return { name, date, lines: text.split('\n'), headings, isText: content !== null };
  });
  const template = templateLines(read);
  if (template.size > 0) {
    const lines = [...template].map((line) => JSON.stringify(line)).join(', ');
    remarks.add(`Lines that most notes repeat were left out as a template: ${lines}`);
  }
  const entries = read.map(({ name, date, lines, isText }): Entry => {
    const own = lines.filter((line) => !template.has(line)).join('\n');
    const fields = { file: name, date, text: own.replace(/\n{3,}/g, '\n\n').trim() };
    if (!isText) return damaged('the file', 'is not text', fields);
    return {
      fields,
      place: name,
      ...(!fields.text && { skipped: 'no words of the author’s own' }),
    };
  });
  return { format: 'Notes', columns: ['file', 'date', 'text'], entries };
}

function split(content: string): { front: string; body: string } {
  const text = content.replace(/\r\n?/g, '\n');
  FRONT_MATTER.lastIndex = 0;
  const match = FRONT_MATTER.exec(text);
  if (!match || BARE_WORDS.test(match[2]!)) return { front: '', body: text };
  return { front: match[2]!, body: text.slice(match[0].length) };
}

function dateInFront(front: string): string | undefined {
  return DATE_KEYS.map((key) => new RegExp(`^${key} *[:=] *["'[]*([^"'\\]\\n]+)`, 'im'))
    .map((pattern) => pattern.exec(front)?.[1]?.trim())
    .find((value) => value && looksLikeDate(value));
}

/** The file's own name comes first. Folders count too, as in `2024/03/09.md`. */
function dateInName(path: string): string | undefined {
  const inName = DATES_IN_NAME.map((pattern) => pattern.exec(path.split('/').at(-1)!)?.[0]);
  const inPath = /\d{4}[-/]\d\d[-/]\d\d(?=\.\w+$|\/[^/]+$)/.exec(path)?.[0];
  return [...inName, inPath].find((value) => value && looksLikeDate(value));
}

/** Only prompts and headings, since someone who writes "Can't sleep." on most days means it. */
function templateLines(notes: { lines: string[]; headings: string[] }[]): Set<string> {
  const counts = new Map<string, number>();
  const written = notes.filter(({ lines }) => lines.some(Boolean));
  for (const { lines, headings } of written) {
    for (const line of new Set([...headings, ...lines.filter((each) => /[?:]$/.test(each))])) {
      counts.set(line, (counts.get(line) ?? 0) + 1);
    }
  }
  const least = Math.max(written.length === 2 ? 2 : 3, (written.length + 1) / 2);
  return new Set([...counts].flatMap(([line, count]) => (line && count >= least ? line : [])));
}
