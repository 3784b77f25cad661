import type { Sentence } from '../../analysis/analysis.ts';
import type { Post } from '../../analysis/history.ts';
import type { SignId } from '../../analysis/signs.ts';
import { Authors } from '../../files/histories.ts';
import type { Outcome } from '../../files/record.ts';
import { asWritten } from '../../files/saved-entries.ts';
import type { Ready } from '../batch/import.svelte.ts';

/** One piece of a person's writing. */
export interface Entry {
  date?: string | undefined;
  text: string;
}

/** An entry that the model has seen. It has a post if it got a score. */
export interface Read {
  entry: Entry;
  outcome: Outcome;
  post: Post | undefined;
}

export interface Scored extends Read {
  post: Post;
}

/** The writing in a file, by author. */
export interface Collection {
  name: string;
  authors: [author: string | null, entries: Entry[]][];
  remarks: string[];
}

export async function collect({ name, file, mapping }: Ready): Promise<Collection> {
  const authors = new Authors<Entry>();
  let skipped = 0;
  for await (const slice of file.slices(mapping)) {
    for (const { record } of slice) {
      if ('skipped' in record || !record.text.trim()) skipped++;
      else authors.add(record.author, { date: record.date, text: asWritten(record.text) });
    }
  }
  const remarks = [
    authors.remark,
    skipped > 0 && `Records left out as empty, reposts, deleted or unreadable: ${skipped}.`,
  ];
  return {
    name,
    authors: authors.histories,
    remarks: remarks.filter((r) => typeof r === 'string'),
  };
}

export function sentencesOf({ outcome }: Read): Sentence[] {
  return outcome.label === 'skipped' ? [] : outcome.sentences;
}

/** The sentences that show one of `signs`, or any sign. An entry with none is known by its first. */
export function tellingSentences(read: Read, signs?: readonly SignId[]): Sentence[] {
  const all = sentencesOf(read);
  const telling = all.filter((each) => each.signs.some(({ id }) => signs?.includes(id) ?? true));
  return telling.length > 0 ? telling : all.slice(0, 1);
}
