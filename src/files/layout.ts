import type { DateOrder } from './choices.ts';
import { isDayCount, looksLikeDate } from './dates.ts';
import { type Dialect, dialectOf } from './dialects.ts';
import { lettersOf, type Role, roleOf } from './names.ts';
import { cell, type Entry, field, fold, type Table } from './record.ts';

/** How many entries the columns are guessed from. */
export const SAMPLE_SIZE = 100;

/** JSON whose keys are data would otherwise give a column for each. */
const MOST_COLUMNS = 2000;

/** Which column is which. */
export interface Mapping {
  /** Several are joined, with a blank line between them. */
  text: string[];
  date?: string | undefined;
  author?: string | undefined;
  id?: string | undefined;
  dateOrder?: DateOrder | undefined;
}

export interface Layout {
  format: string;
  columns: string[];
  dialect: Dialect | undefined;
  /** `text` is empty if no column holds any. */
  guess: Mapping;
}

/** The columns of a table, and a guess at which is which, from the entries read so far. */
export function layoutOf(table: Table, entries: Entry[]): Layout {
  const columns = columnsOf(table, entries);
  const dialect = dialectOf(table.format, columns);
  const sample = entries.filter(({ skipped }) => !skipped).slice(0, SAMPLE_SIZE);
  const find = (name?: string): string | undefined =>
    name && columns.find((column) => lettersOf(column) === lettersOf(name));
  const named = (role: Role): string[] => columns.filter((name) => roleOf(name) === role);
  const values = (name: string): string[] =>
    sample.map(({ fields }) => cell(fields, name).trim()).filter(Boolean);

  const isDates = (name: string): boolean => {
    if (/birth|^dob$/i.test(name)) return false;
    // Any long number could be seconds since 1970, so those need a name that says so.
    const isDate = (value: string): boolean =>
      roleOf(name) === 'date'
        ? looksLikeDate(value) || isDayCount(value)
        : looksLikeDate(value) && Number.isNaN(Number(value));
    return values(name).filter(isDate).length > values(name).length / 2;
  };
  const isKey = (name: string): boolean =>
    values(name).length > 0 && new Set(values(name)).size === values(name).length;

  const known = dialect?.text?.flatMap((name) => find(name) ?? []);
  const guess: Mapping = {
    text: known ?? guessText(columns, sample, find('text')),
    date: find(dialect?.date) ?? [...named('date'), ...columns].find(isDates) ?? find('date'),
    author: find('author') ?? named('author').find((name) => values(name).length > 0),
    id:
      find(dialect?.id) ??
      find('id') ??
      [...named('id'), ...named('author').filter((name) => /id$/i.test(name))].find(isKey),
  };
  return { format: dialect?.name ?? table.format, columns, dialect, guess };
}

function columnsOf(table: Table, entries: Entry[]): string[] {
  const exact = new Set(table.columns);
  for (const { fields } of entries) {
    if (exact.size < MOST_COLUMNS) for (const name in fields) exact.add(name);
  }
  const folded = new Map<string, string>();
  for (const name of exact) if (!folded.has(fold(name))) folded.set(fold(name), name);
  return [...folded.values()];
}

/** The column with the most words. Repeats do not count, or a survey's fixed answers would win. */
function guessText(columns: string[], sample: Entry[], plain: string | undefined): string[] {
  if (plain) return [plain];
  const scored = columns.map((name) => {
    const texts = new Set(sample.map(({ fields }) => field(fields, name)));
    const words = [...texts].reduce<number>((sum, text) => {
      if (typeof text !== 'string' || looksLikeDate(text)) return sum;
      return sum + (text.slice(0, 2000).match(/\p{L}\S{0,3}\s+(?=\S{0,2}\p{L})/gu)?.length ?? 0);
    }, 0);
    const role = roleOf(name);
    return { name, score: role === 'text' ? 3 * words + 0.1 : role ? words / 3 : words };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best?.score ? [best.name] : [];
}
