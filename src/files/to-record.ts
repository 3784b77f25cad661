import { MAX_TEXT_LENGTH } from '../analysis/analysis.ts';
import { readDate } from './dates.ts';
import type { Layout, Mapping } from './layout.ts';
import { cell, type Entry, field, type InputRecord, type Origin } from './record.ts';

const PLACEHOLDER = /^\s*\[\s*(deleted|removed)( by \w+)?\s*\]\s*$/i;
const REPOST = /^\s*RT @\w+:/;

/** Takes the chosen columns from an entry, and keeps only the author's own words. */
export function toRecord(entry: Entry, layout: Layout, mapping: Mapping): InputRecord {
  const origin = originOf(entry, layout, mapping);
  const skip = (skipped: string): InputRecord => ({ ...origin, skipped });
  if (entry.skipped) return skip(entry.skipped);

  const cells = mapping.text
    .map((name) => field(entry.fields, name))
    .filter((value) => typeof value === 'string');
  if (cells.length === 0)
    return skip(`${entry.place} has no text in "${mapping.text.join('", "')}"`);
  if (layout.format === 'Plain text') return { text: cells[0]! };
  if (cells.some((text) => REPOST.test(text))) return skip('a repost');
  if (origin.author === 'AutoModerator') return skip('written by a bot');

  const filled = cells.filter((text) => text.trim());
  const kept = filled.filter((text) => !PLACEHOLDER.test(text));
  const own = kept
    .map((text) =>
      text.length > MAX_TEXT_LENGTH ? text : (layout.dialect?.ownWords?.(text) ?? text),
    )
    .filter(Boolean);
  if (filled.length === 0) return { ...origin, text: cells[0]! };
  if (own.length > 0) return { ...origin, text: own.join('\n\n') };
  return skip(kept.length < filled.length ? 'deleted or removed' : 'no words of the author’s own');
}

function originOf({ fields }: Entry, { dialect }: Layout, mapping: Mapping): Origin {
  const [id, written, author] = [mapping.id, mapping.date, mapping.author].map((name) =>
    name === undefined ? '' : cell(fields, name).trim(),
  );
  const date = written && readDate(written, mapping.dateOrder);
  return {
    ...(id && { id }),
    ...(date && { date: dialect?.completeDate?.(date, fields) ?? date }),
    // Every deleted account has this name, and they are not one person.
    ...(author && !PLACEHOLDER.test(author) && { author }),
  };
}
