import { readDate } from './dates.ts';
import { readList } from './json.ts';
import { peek } from './peek.ts';
import { cell, type Entry, InputError, type Table } from './record.ts';

/** Each file is a script of one assignment. It is cut off, and nothing is run. */
export const X_ASSIGNMENT = /^\s*window\.YTD\.(\w+)\.part\d+\s*=\s*\[/;

const COLUMNS = ['id_str', 'created_at', 'full_text'];
const KEPT = ['lang', 'favorite_count', 'retweet_count', 'in_reply_to_status_id_str'];
const SAME_MOMENT_MS = 2000;

interface LongPost {
  entry: Entry;
  letters: string;
  time: number;
}

/** Reads `tweets.js` and its parts. Any `note-tweet.js` comes first among `files`. */
export function readXArchive(files: (() => AsyncIterable<string>)[]): Table {
  async function* entries(): AsyncGenerator<Entry> {
    const long = new Set<LongPost>();
    for (const file of files) {
      for await (const entry of readScript(file())) {
        if (entry.skipped) yield entry;
        else if ('noteTweet.core.text' in entry.fields) long.add(toLongPost(entry));
        else yield toPost(entry, long);
      }
    }
    for (const { entry } of long) yield entry;
  }
  return { format: 'X archive', columns: COLUMNS, entries: entries() };
}

async function* readScript(pieces: AsyncIterable<string>): AsyncGenerator<Entry> {
  const { head, all } = await peek(pieces, (piece) => piece.includes('['));
  const assignment = X_ASSIGNMENT.exec(head.join(''));
  if (!assignment || !/tweets?$/.test(assignment[1]!)) {
    throw new InputError('This file of an X archive holds no posts. Open the whole ZIP.');
  }
  yield* readList(all, assignment[0].length, true);
}

function toLongPost({ fields, place }: Entry): LongPost {
  const [id_str, created_at, full_text] = ['noteTweetId', 'createdAt', 'core.text'].map((name) =>
    cell(fields, `noteTweet.${name}`),
  );
  const entry = { fields: { id_str, created_at, full_text }, place };
  return { entry, letters: lettersOf(full_text!), time: timeOf(created_at!) };
}

/** The archive has no id that links a cut post to its whole, so they are paired by their words. */
function toPost({ fields, place }: Entry, long: Set<LongPost>): Entry {
  // Older archives have no `tweet` around each post.
  const get = (name: string): string => cell(fields, `tweet.${name}`) || cell(fields, name);
  const post = Object.fromEntries([...COLUMNS, ...KEPT].map((name) => [name, get(name)]));
  const text = (post.full_text ||= get('text'));
  if (long.size === 0 || text.startsWith('RT @')) return { fields: post, place };

  const time = timeOf(post.created_at!);
  const gap = (other: LongPost): number => Math.abs(other.time - time);
  const isCut = /(…|\.\.\.)\s*(https:\/\/t\.co\/\w+\s*)*$/.test(text);
  const letters = lettersOf(text);
  const [whole] = [...long]
    .filter((other) => gap(other) <= SAME_MOMENT_MS || (isCut && letters.length >= 40))
    .filter((other) => letters && other.letters.startsWith(letters))
    .sort((a, b) => gap(a) - gap(b));
  if (whole) long.delete(whole);
  return { fields: { ...post, full_text: whole?.entry.fields.full_text ?? text }, place };
}

/** Without what the two files write differently: mentions, links and entities. */
function lettersOf(text: string): string {
  return text.replace(/@\w+|https?:\/\/\S+|&\w+;|[^\p{L}]/gu, '');
}

function timeOf(date: string): number {
  return Date.parse(readDate(date) ?? '');
}
