import type { Sign } from './analysis.ts';
import { mean } from './metrics.ts';
import { SIGN_IDS, type SignId } from './signs.ts';

/** What a history keeps of a text that got a score. */
export interface Post {
  /** ISO 8601. It starts with the day on the writer's own clock. */
  date: string | undefined;
  score: number;
  /** Of all its sentences, with any status. */
  signs: Sign[];
  /** Those that are counted and charted. */
  present: SignId[];
}

export interface Summary {
  posts: number;
  /** The first and last day, if any post has a date. */
  first: string | null;
  last: string | null;
  /** The posts' mean, if there are any. */
  score: number | null;
  /** How many posts show each sign as present. */
  signs: Partial<Record<SignId, number>>;
}

/** Days, both included. An empty one is an open end. */
export interface DayRange {
  from: string;
  to: string;
}

export function dayOf(date: string): string {
  return date.slice(0, 10);
}

/** Oldest first, then those with no date. Ties keep their order. */
export function inOrder<T extends { date?: string | undefined }>(items: T[]): T[] {
  const key = ({ date }: T): string => date ?? 'undated';
  return items.toSorted((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
}

/** A post with no date is only in the range that has no ends. */
export function isWithin({ date }: Pick<Post, 'date'>, { from, to }: DayRange): boolean {
  if (date === undefined) return !from && !to;
  return dayOf(date) >= from && (!to || dayOf(date) <= to);
}

/** `posts` are in order. */
export function summarise(posts: Post[]): Summary {
  const days = posts.flatMap(({ date }) => (date ? dayOf(date) : []));
  const counts = new Map<SignId, number>();
  for (const { present } of posts)
    for (const id of present) counts.set(id, (counts.get(id) ?? 0) + 1);
  return {
    posts: posts.length,
    first: days[0] ?? null,
    last: days.at(-1) ?? null,
    // Rounded, so that every JavaScript engine gives the same number.
    score: posts.length > 0 ? Math.fround(mean(posts.map(({ score }) => score))) : null,
    signs: Object.fromEntries(
      SIGN_IDS.filter((id) => counts.has(id)).map((id) => [id, counts.get(id)]),
    ),
  };
}
