import type { ConditionId } from '../../analysis/conditions.ts';
import { dayOf, type Summary } from '../../analysis/history.ts';
import type { Unit } from '../../analysis/timeline.ts';
import { formatNumber } from '../result/wording.ts';

export const UNIT_NAMES: Record<Unit, string> = { day: 'Day', week: 'Week', month: 'Month' };

export const FORUM_NAMES: Record<ConditionId, string> = {
  depression: 'Depression forums',
  anxiety: 'Anxiety forums',
  adhd: 'ADHD forums',
  autism: 'Autism forums',
  bipolar: 'Bipolar forums',
  eating: 'Eating disorder forums',
  ocd: 'OCD forums',
  ptsd: 'PTSD forums',
  schizophrenia: 'Schizophrenia forums',
};

// A day is parsed as midnight in UTC, so it is shown in UTC.
const DAYS = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const MONTHS = new Intl.DateTimeFormat('en-GB', {
  month: 'long',
  year: 'numeric',
  timeZone: 'UTC',
});

export function formatDay(date: string | undefined): string {
  return date ? DAYS.format(Date.parse(dayOf(date))) : 'No date';
}

export function formatPeriod(start: string, unit: Unit): string {
  if (unit === 'month') return MONTHS.format(Date.parse(start));
  return unit === 'week' ? `Week of ${formatDay(start)}` : formatDay(start);
}

export function entries(number: number): string {
  return `${formatNumber(number)} ${number === 1 ? 'entry' : 'entries'}`;
}

export function describeSpan({ posts, first, last }: Summary): string {
  if (!first || !last) return entries(posts);
  const days = first === last ? formatDay(first) : `${formatDay(first)} to ${formatDay(last)}`;
  return `${entries(posts)}, ${days}`;
}

/** On the user's own clock. */
export function today(): string {
  const now = new Date();
  return dayOf(new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString());
}
