import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  auc,
  balancedAccuracy,
  calibrationError,
  count,
  mean,
  precisionRecall,
} from '../../../src/analysis/metrics.ts';

const outcomes = (positives: number[], negatives: number[]) => [
  ...positives.map((score) => ({ score, positive: true })),
  ...negatives.map((score) => ({ score, positive: false })),
];

test('counts at a threshold, and the rates that follow', () => {
  const counts = count(outcomes([0.9, 0.5, 0.2], [0.7, 0.6, 0.1, 0.1, 0]));
  expect(counts).toEqual({ truePositive: 2, falseNegative: 1, falsePositive: 2, trueNegative: 3 });
  expect(precisionRecall(counts)).toEqual({ precision: 1 / 2, recall: 2 / 3, f1: 4 / 7 });
  expect(balancedAccuracy(counts)).toBeCloseTo((2 / 3 + 3 / 5) / 2);
});

test('AUC is the share of pairs in the right order, with ties as half', () => {
  const scores = fc.array(fc.nat(5), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(scores, scores, (positives, negatives) => {
      const pairs = positives.flatMap((a) => negatives.map((b) => (Math.sign(a - b) + 1) / 2));
      expect(auc(outcomes(positives, negatives))).toBeCloseTo(mean(pairs), 10);
    }),
    { seed: 1 },
  );
});

test('calibration error weighs each bin by its size', () => {
  expect(calibrationError(outcomes([1, 0.9], [0.95, 0.1]))).toBeCloseTo(
    (3 * (0.95 - 2 / 3) + 0.1) / 4,
  );
});
