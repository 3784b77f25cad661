import { DateEvidence, UnreadDates } from './dates.ts';
import { type Layout, layoutOf, type Mapping, SAMPLE_SIZE } from './layout.ts';
import { peek } from './peek.ts';
import { openTable } from './read.ts';
import {
  cell,
  type Entry,
  field,
  fold,
  InputError,
  type InputRecord,
  type ReadOptions,
} from './record.ts';
import type { Source } from './source.ts';
import { toRecord } from './to-record.ts';

/** How far to read ahead for a named field, or for a date that shows the order of day and month. */
const LOOK_AHEAD = { entries: 20_000, length: 20_000_000 };

/** What the user has said. The rest is guessed, and an empty name means no such column. */
export type Choices = Omit<ReadOptions, 'textColumns'> & Partial<Mapping>;

export interface OpenedRecords {
  layout: Layout;
  mapping: Mapping;
  /** Later ones are added as the records are read. */
  remarks: Set<string>;
  /** A date that can be read two ways. Such dates are left out until an order is given. */
  ambiguousDate: string | undefined;
  records: AsyncIterable<{ entry: Entry; record: InputRecord }>;
}

/** Streams the records of any input, in one pass and with a bounded start held in memory. */
export async function openRecords(
  sources: Source[],
  choices: Choices = {},
): Promise<OpenedRecords> {
  const remarks = new Set<string>();
  const table = await openTable(sources, { ...choices, textColumns: choices.text, remarks });
  const lookAhead = (isEnough: (entry: Entry, count: number) => boolean) => {
    let length = 0;
    return (entry: Entry, { length: count }: Entry[]): boolean =>
      isEnough(entry, count) ||
      count === (table.arrived ?? LOOK_AHEAD.entries) ||
      (length += JSON.stringify(entry.fields).length) > LOOK_AHEAD.length;
  };

  const unseen = new Set(table.columns.length === 0 ? choices.text : []);
  let readable = 0;
  const sampled = await peek(
    table.entries,
    lookAhead(({ fields, skipped }) => {
      for (const name of unseen) if (field(fields, name) !== undefined) unseen.delete(name);
      return !skipped && ++readable >= SAMPLE_SIZE && unseen.size === 0;
    }),
  );
  const layout = layoutOf(table, sampled.head);
  const mapping = choose(layout, choices, sampled.head);

  // JSON may bring a field after the sample: a dump can turn from posts to comments.
  if (table.columns.length === 0) {
    if (choices.id === undefined) mapping.id ??= 'id';
    if (!choices.text && layout.dialect?.text) mapping.text = layout.dialect.text;
  }

  const dates = new DateEvidence();
  const { all } = await peek(
    sampled.all,
    lookAhead(({ fields }, count) => {
      if (mapping.date === undefined || mapping.dateOrder) return true;
      dates.add(cell(fields, mapping.date));
      return count >= sampled.head.length && !dates.ambiguous;
    }),
  );
  mapping.dateOrder ??= dates.order;

  async function* records(): OpenedRecords['records'] {
    const unread = new UnreadDates();
    for await (const entry of all) {
      if (mapping.date) unread.add(cell(entry.fields, mapping.date), mapping.dateOrder);
      yield { entry, record: toRecord(entry, layout, mapping) };
    }
    if (unread.remark) remarks.add(unread.remark);
  }
  return { layout, mapping, remarks, ambiguousDate: dates.ambiguous, records: records() };
}

function choose({ columns, guess }: Layout, choices: Choices, sample: Entry[]): Mapping {
  if (columns.length === 0) throw noRecords(sample);
  const column = (name: string): string => {
    const found = columns.find((each) => fold(each) === fold(name));
    if (found !== undefined) return found;
    throw new InputError(`There is no column "${name}". The columns are: ${columns.join(', ')}`);
  };
  const single = (role: 'date' | 'author' | 'id'): string | undefined => {
    const name = choices[role];
    return name === undefined ? guess[role] : name === '' ? undefined : column(name);
  };
  const text = choices.text?.map(column) ?? guess.text;
  if (text.length === 0) {
    throw new InputError(
      `No column holds text. Name one with --text-column: ${columns.join(', ')}`,
    );
  }
  const { dateOrder } = choices;
  return { text, date: single('date'), author: single('author'), id: single('id'), dateOrder };
}

export function noRecords([first]: Entry[]): InputError {
  return new InputError(`No record was found${first?.skipped ? `: ${first.skipped}` : ''}.`);
}
