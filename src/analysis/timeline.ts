import { dayOf, type Post, summarise, type Summary } from './history.ts';

export const UNITS = ['day', 'week', 'month'] as const;
export type Unit = (typeof UNITS)[number];

/** A day, week or month that has posts. */
export interface Period extends Summary {
  /** Its first day. A week starts on Monday. */
  start: string;
  /** Counted from the first period, empty ones included. */
  column: number;
  score: number;
}

export interface Timeline {
  unit: Unit;
  columns: number;
  periods: Period[];
}

const DAY_MS = 86_400_000;

/** Day 0, 1 January 1970, was this long after a Monday. */
const DAYS_PAST_MONDAY = 3;

/** More columns than this are too thin to point at on a phone. */
const COMFORTABLE_COLUMNS = 62;

/** `posts` are in order. With no `unit`, it takes the finest that is comfortable. */
export function timelineOf(posts: Post[], unit?: Unit): Timeline {
  const dated = posts.filter((post): post is Post & { date: string } => post.date !== undefined);
  if (dated.length === 0) return { unit: unit ?? 'day', columns: 0, periods: [] };
  const [first, last] = [dated[0]!.date, dated.at(-1)!.date];
  const span = (each: Unit): number => numberOf(last, each) - numberOf(first, each) + 1;
  const chosen = unit ?? UNITS.find((each) => span(each) <= COMFORTABLE_COLUMNS) ?? 'month';

  const groups = new Map<number, Post[]>();
  for (const post of dated) {
    const number = numberOf(post.date, chosen);
    if (!groups.get(number)?.push(post)) groups.set(number, [post]);
  }
  const origin = numberOf(first, chosen);
  const periods = [...groups].map(([number, own]): Period => {
    const summary = summarise(own);
    const start = startOf(summary.first!, chosen);
    return { ...summary, score: summary.score!, start, column: number - origin };
  });
  return { unit: chosen, columns: span(chosen), periods };
}

/** The period with posts that is nearest to a place on the chart, from 0 to 1. */
export function periodNear({ columns, periods }: Timeline, place: number): Period {
  const distance = ({ column }: Period): number => Math.abs(column + 0.5 - place * columns);
  return periods.reduce((best, next) => (distance(next) < distance(best) ? next : best));
}

function numberOf(date: string, unit: Unit): number {
  if (unit === 'month') return 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7));
  const day = Date.parse(dayOf(date)) / DAY_MS;
  return unit === 'day' ? day : Math.floor((day + DAYS_PAST_MONDAY) / 7);
}

function startOf(day: string, unit: Unit): string {
  if (unit === 'day') return day;
  if (unit === 'month') return `${day.slice(0, 8)}01`;
  return dayOf(new Date((7 * numberOf(day, unit) - DAYS_PAST_MONDAY) * DAY_MS).toISOString());
}
