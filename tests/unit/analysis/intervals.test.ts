import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateAuc, estimateRates } from '../../../src/analysis/intervals.ts';
import { count, share } from '../../../src/analysis/metrics.ts';

test('a rate has Wilson’s interval, and none where it would divide by 0', () => {
  const rates = estimateRates({
    truePositive: 8,
    falseNegative: 2,
    falsePositive: 0,
    trueNegative: 0,
  });
  // From the closed form, for 8 of 10 and 8 of 8.
  expect([rates.recall!.low, rates.recall!.high]).toEqual([
    expect.closeTo(0.4902, 4),
    expect.closeTo(0.9433, 4),
  ]);
  expect(rates.precision).toEqual({ value: 1, low: expect.closeTo(0.6756, 4) as number, high: 1 });
  expect(estimateRates(count([{ score: 0, positive: false }]))).toMatchObject({
    accuracy: { value: 1 },
    precision: undefined,
    recall: undefined,
    f1: undefined,
  });
  expect(estimateAuc([{ score: 0, positive: false }])).toBeUndefined();
});

test('about 95% of intervals hold the true F1 and AUC', () => {
  // Negatives are uniform and positives are the root of a uniform, so the AUC is 2/3.
  // At 0.5, recall is 3/4 and half of the negatives pass, so F1 is 2/3 too.
  const uniform = fc.noBias(fc.nat(1e6)).map((number) => number / 1e6);
  const outcome = fc
    .tuple(uniform, uniform)
    .map(([coin, draw]) => ({ positive: coin < 0.5, score: coin < 0.5 ? Math.sqrt(draw) : draw }));
  const studies = fc.sample(fc.array(outcome, { minLength: 80, maxLength: 80 }), {
    seed: 1,
    numRuns: 600,
  });
  for (const estimates of [
    studies.map(estimateAuc),
    studies.map((study) => estimateRates(count(study)).f1),
  ]) {
    const held = share(estimates, (estimate) => estimate!.low < 2 / 3 && 2 / 3 < estimate!.high);
    expect(Math.abs(held - 0.95)).toBeLessThan(0.025);
  }
});
