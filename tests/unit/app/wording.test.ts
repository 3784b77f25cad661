import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Analysis } from '../../../src/analysis/analysis.ts';
import { announcement, formatDuration, percentages } from '../../../src/app/result/wording.ts';

test('percentages add up, follow the score, and never claim certainty', () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), (score) => {
      const { depressive, other, sure } = percentages(score);
      expect(depressive + other).toBe(100);
      expect(sure).toBe(Math.max(depressive, other));
      expect(sure).toBeLessThan(100);
      expect(Math.abs(depressive - 100 * score)).toBeLessThanOrEqual(1);
    }),
  );
});

test('the announcement while typing does not change with the score', () => {
  const scored = (score: number): Analysis => ({
    label: 'depressive',
    score,
    support: 'full',
    sentences: [],
  });
  expect(announcement(scored(0.7), false)).toBe(announcement(scored(0.9), false));
  expect(announcement(scored(0.7), false)).toContain('Helplines');
  expect(announcement(scored(0.7), true)).toContain('70%');
});

test.each([
  [0.2, 'under 1 ms'],
  [12.4, '12 ms'],
  [999.7, '1.0 s'],
  [61_240, '61.2 s'],
])('%d ms is written as "%s"', (milliseconds, words) => {
  expect(formatDuration(milliseconds)).toBe(words);
});
