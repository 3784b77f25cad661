import type { DateOrder } from './choices.ts';
import { DateEvidence, UnreadDates } from './dates.ts';
import { type Layout, layoutOf, type Mapping } from './layout.ts';
import { checkLimit } from './limits.ts';
import { roleOf } from './names.ts';
import { openTable } from './read.ts';
import {
  cell,
  type Entry,
  type Fields,
  type InputRecord,
  type ReadOptions,
  type Table,
} from './record.ts';
import { noRecords } from './records.ts';
import type { Source } from './source.ts';
import { toRecord } from './to-record.ts';

const PREVIEWED = 5;
const SLICE = { records: 500, length: 500_000 };

/** A column with more different values than this holds no labels. */
const MOST_LABELS = 12;

export interface Description extends Omit<Layout, 'dialect'> {
  count: number;
  remarks: string[];
  sheets: Table['sheets'];
  /** Matches the columns that give the text away. */
  revealing: RegExp | undefined;
  /** Those with few enough values to be true labels, and the one whose name says that it is. */
  labelColumns: { all: string[]; guess: string | undefined };
}

export interface Preview {
  records: InputRecord[];
  /** The order that the dates themselves show. */
  dateOrder: DateOrder | undefined;
  /** A date that can be read two ways, if they show none. */
  ambiguousDate: string | undefined;
  /** A remark on them, if there are any. */
  unreadDates: string | undefined;
}

type DateCheck = Omit<Preview, 'records'>;

/** A whole input in memory, so that the page can try other columns without reading it again. */
export class HeldTable {
  readonly description: Description;
  readonly #entries: Entry[];
  readonly #layout: Layout;
  readonly #dateChecks = new Map<string, DateCheck>();

  static async read(
    sources: Source[],
    options: ReadOptions,
    onCount: (count: number) => void,
  ): Promise<HeldTable> {
    const remarks = new Set<string>();
    const table = await openTable(sources, { ...options, remarks });
    const entries: Entry[] = [];
    let length = 0;
    for await (const entry of table.entries) {
      checkLimit('pageRecords', entries.push(entry));
      checkLimit('pageLength', (length += lengthOf(entry.fields)));
      if (entries.length % 2000 === 0) onCount(entries.length);
    }
    return new HeldTable(table, entries, [...remarks]);
  }

  private constructor(table: Table, entries: Entry[], remarks: string[]) {
    this.#entries = entries;
    this.#layout = layoutOf(table, entries);
    const { dialect, ...layout } = this.#layout;
    // A workbook is shown even so, since another of its sheets can be chosen.
    if (!table.sheets && (entries.length === 0 || layout.columns.length === 0))
      throw noRecords(entries);
    const all = layout.columns.filter(
      (name) => !layout.guess.text.includes(name) && this.#holdsLabels(name),
    );
    this.description = {
      ...layout,
      count: entries.length,
      remarks,
      sheets: table.sheets,
      revealing: dialect?.revealing,
      labelColumns: { all, guess: all.find((name) => roleOf(name) === 'label') },
    };
  }

  preview(chosen: Mapping): Preview {
    const dates = this.#checkDates(chosen);
    const mapping = { ...chosen, dateOrder: dates.dateOrder ?? chosen.dateOrder };
    const records = this.#entries
      .slice(0, PREVIEWED)
      .map((entry) => toRecord(entry, this.#layout, mapping));
    return { records, ...dates };
  }

  /** The next few records, as many as can be passed to the page without holding it up. */
  slice(mapping: Mapping, from: number): { record: InputRecord; fields: Fields }[] {
    let length = 0;
    return this.#entries
      .slice(from, from + SLICE.records)
      .filter(({ fields }, at) => (length += lengthOf(fields)) <= SLICE.length || at === 0)
      .map((entry) => ({ record: toRecord(entry, this.#layout, mapping), fields: entry.fields }));
  }

  column(name: string): string[] {
    return this.#entries.map(({ fields }) => cell(fields, name));
  }

  /** It parses the whole column, so it is kept for when another choice changes. */
  #checkDates({ date, dateOrder }: Mapping): DateCheck {
    const key = JSON.stringify([date, dateOrder]);
    if (!this.#dateChecks.has(key)) {
      const [evidence, unread] = [new DateEvidence(), new UnreadDates()];
      const written = date ? this.column(date) : [];
      for (const value of written) evidence.add(value);
      const { order, ambiguous } = evidence;
      for (const value of written) unread.add(value, order ?? dateOrder);
      const check = { dateOrder: order, ambiguousDate: ambiguous, unreadDates: unread.remark };
      this.#dateChecks.set(key, check);
    }
    return this.#dateChecks.get(key)!;
  }

  #holdsLabels(name: string): boolean {
    const values = new Set<string>();
    for (const { fields, skipped } of this.#entries) {
      const value = skipped || !Object.hasOwn(fields, name) ? '' : cell(fields, name).trim();
      if (value.length > 60 || (value && values.add(value.toLowerCase()).size > MOST_LABELS))
        return false;
    }
    return values.size > 0;
  }
}

function lengthOf(fields: Fields): number {
  return Object.keys(fields).reduce((sum, name) => sum + cell(fields, name).length + 1, 0);
}
