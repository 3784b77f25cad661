import type { DateOrder } from '../files/choices.ts';
import { fold, InputError } from '../files/record.ts';
import { type OpenedRecords, openRecords } from '../files/records.ts';
import { sourcesAt } from './sources.ts';

export interface InputOptions {
  textColumn?: string[];
  dateColumn?: string;
  authorColumn?: string;
  idColumn?: string;
  dateOrder?: DateOrder;
  encoding?: string;
  sheet?: string;
}

/** Opens the files with the user's flags, and says on standard error what was guessed. */
export async function openInput(paths: string[], options: InputOptions): Promise<OpenedRecords> {
  const { textColumn: text, dateColumn: date, authorColumn: author, idColumn: id } = options;
  const choices = { ...options, text, date, author, id };
  const opened = await openRecords(await sourcesAt(paths), choices);
  const { layout, mapping, ambiguousDate } = opened;

  const roles = (['text', 'date', 'author', 'id'] as const).flatMap((role) => {
    const names = [mapping[role] ?? []]
      .flat()
      .flatMap((name) => layout.columns.filter((each) => fold(each) === fold(name)));
    const listed = names.map((name) => JSON.stringify(name)).join(' + ');
    return listed ? `${role} ${listed}${choices[role] === undefined ? ' (guessed)' : ''}` : [];
  });
  // With a lone `text`, there was nothing to guess.
  if (layout.columns.join() !== 'text') console.error(`${layout.format}: ${roles.join(', ')}`);
  if (mapping.dateOrder && !options.dateOrder) {
    opened.remarks.add(
      `The dates show that the ${mapping.dateOrder === 'dmy' ? 'day' : 'month'} comes first.`,
    );
  }
  if (ambiguousDate) {
    const question = `Is the day or the month first in "${ambiguousDate}"? Say which with --date-order dmy or --date-order mdy.`;
    // The scores need no dates, so only someone who asked for the dates is stopped.
    if (date) throw new InputError(question);
    opened.remarks.add(`${question} Until then, such dates are left out.`);
  }
  return opened;
}
