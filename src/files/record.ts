import type { Analysis } from '../analysis/analysis.ts';
import type { Classification } from '../analysis/classification.ts';

/** The user's own columns, by name. */
export type Fields = Record<string, unknown>;

/** One record as the file has it, before any column is chosen. */
export interface Entry {
  fields: Fields;
  /** Where to find it, such as "line 3". */
  place: string;
  /** Why it cannot be read, whichever columns are chosen. */
  skipped?: string;
}

/** What every reader gives. `entries` can be gone through once. */
export interface Table {
  format: string;
  /** Those that a header names. JSON has none, and its entries bring their own. */
  columns: string[];
  entries: AsyncIterable<Entry> | Iterable<Entry>;
  /** Of a workbook: all its sheets, and the one that is read. */
  sheets?: { all: string[]; chosen: string };
  /** Of a pipe: how many entries have arrived. The next may be a long time coming. */
  arrived?: number;
}

/** What the user can say before a file is opened. */
export interface ReadOptions {
  encoding?: string | undefined;
  sheet?: string | undefined;
  /** Columns that the user has named. They help to find the header. */
  textColumns?: string[] | undefined;
}

export interface Reading extends ReadOptions {
  /** Readers add what they assumed or left out, in words for the user. */
  remarks: Set<string>;
}

export interface Origin {
  id?: string;
  /** ISO 8601, with a time and an offset only if the file has them. It starts with the day. */
  date?: string;
  author?: string;
}

/** An entry once columns are chosen: a text to analyse, or the reason that it has none. */
export type InputRecord = Origin & ({ text: string } | { skipped: string });

export type Outcome = Analysis | { label: 'skipped'; reason: string };

/** Another model's labels can be any words, so only `scores` tells its outcome from the rest. */
export type AnyOutcome = Outcome | Classification;

/** The answer for one record. `index` counts records from 0. */
export type Row<T extends AnyOutcome = Outcome> = { index: number } & Origin & T;

/** A fault in what the user gave, with a message that says how to mend it. */
export class InputError extends Error {}

export function damaged(place: string, fault: string, fields: Fields = {}): Entry {
  return { fields, place, skipped: `${place} ${fault}` };
}

/** Column names are compared in this form. */
export function fold(name: string): string {
  return name.trim().toLowerCase();
}

export function field(fields: Fields, name: string): unknown {
  if (Object.hasOwn(fields, name)) return fields[name];
  const folded = fold(name);
  const key = Object.keys(fields).find((each) => fold(each) === folded);
  return key === undefined ? undefined : fields[key];
}

/** A field as a spreadsheet would show it. */
export function cell(fields: Fields, name: string): string {
  const value = field(fields, name) ?? '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
