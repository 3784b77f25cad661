import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inOrder, isWithin, type Post, summarise } from '../../../src/analysis/history.ts';
import type { SignId } from '../../../src/analysis/signs.ts';
import { periodNear, timelineOf, UNITS } from '../../../src/analysis/timeline.ts';

const post = (date: string | undefined, score = 0.5, ...present: SignId[]): Post => ({
  date,
  score,
  signs: [],
  present,
});

test('posts go oldest first, with ties and the undated in their own order', () => {
  const posts = [post(undefined, 0), post('2024-03-09', 1), post('2023-01-01', 2)];
  const ordered = inOrder([...posts, post(undefined, 3), post('2024-03-09', 4)]);
  expect(ordered.map(({ score }) => score)).toEqual([2, 1, 4, 0, 3]);
});

test('a range includes both its days, on the writer’s own clock', () => {
  const range = { from: '2024-03-09', to: '2024-03-09' };
  expect(isWithin(post('2024-03-09T23:30:00-08:00'), range)).toBe(true);
  expect(isWithin(post('2024-03-10T00:30:00+09:00'), range)).toBe(false);
  expect(isWithin(post(undefined), range)).toBe(false);
  expect(isWithin(post(undefined), { from: '', to: '' })).toBe(true);
});

test('a summary counts posts by sign, dated or not', () => {
  const posts = [
    post('2024-03-09', 0.25, 'fatigue'),
    post(undefined, 0.75, 'fatigue', 'pessimism'),
  ];
  expect(summarise(posts)).toEqual({
    posts: 2,
    first: '2024-03-09',
    last: '2024-03-09',
    score: 0.5,
    signs: { fatigue: 2, pessimism: 1 },
  });
  expect(summarise([])).toEqual({ posts: 0, first: null, last: null, score: null, signs: {} });
});

test('weeks start on Monday, across a new year, and a gap keeps its place', () => {
  const days = ['2023-12-31', '2024-01-01', '2024-01-07', '2024-01-23'];
  const timeline = timelineOf(
    days.map((day) => post(day)),
    'week',
  );
  expect(timeline.columns).toBe(5);
  expect(timeline.periods).toMatchObject([
    { start: '2023-12-25', column: 0, posts: 1 },
    { start: '2024-01-01', column: 1, posts: 2 },
    { start: '2024-01-22', column: 4, posts: 1 },
  ]);
  expect(periodNear(timeline, 0.7).start).toBe('2024-01-22');
});

test.each([
  ['2024-02-01', 'day'],
  ['2024-12-01', 'week'],
  ['2034-01-01', 'month'],
])('from 2024-01-01 to %s is charted by %s', (last, unit) => {
  expect(timelineOf([post('2024-01-01'), post(last)]).unit).toBe(unit);
});

test('every dated post is in exactly one period, whatever the unit', () => {
  const day = fc
    .date({ min: new Date('1900-01-01'), max: new Date('9999-12-31'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  const property = fc.property(fc.array(day), fc.constantFrom(...UNITS), (days, unit) => {
    const { periods, columns } = timelineOf(inOrder(days.map((each) => post(each))), unit);
    expect(periods.reduce((sum, { posts }) => sum + posts, 0)).toBe(days.length);
    periods.forEach(({ start, first, last, column }, at) => {
      expect(start <= first! && last! < (periods[at + 1]?.start ?? 'later')).toBe(true);
      expect(column).toBeLessThan(periods[at + 1]?.column ?? columns);
    });
  });
  fc.assert(property, { seed: 7 });
});
