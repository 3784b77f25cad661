import { accuracy, auc, type Counts, type Outcome, precisionRecall } from './metrics.ts';

/** A measure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** Each is undefined where it would divide by 0. */
export function estimateRates(
  counts: Counts,
): Record<'accuracy' | 'precision' | 'recall' | 'f1', Estimate | undefined> {
  const { truePositive: hits, falsePositive, falseNegative, trueNegative } = counts;
  const errors = falsePositive + falseNegative;
  const { precision, recall, f1 } = precisionRecall(counts);
  // F1 is 2J / (1 + J), where J is the share of hits among hits and errors.
  const overlap = wilson(hits / (hits + errors), hits + errors);
  const toF1 = (share: number): number => (2 * share) / (1 + share);
  return {
    accuracy: wilson(accuracy(counts), hits + errors + trueNegative),
    precision: wilson(precision, hits + falsePositive),
    recall: wilson(recall, hits + falseNegative),
    f1: overlap && { value: f1, low: toF1(overlap.low), high: toF1(overlap.high) },
  };
}

/** Newcombe's score interval, which keeps a width at an AUC of 1. Undefined with one class only. */
export function estimateAuc(outcomes: Outcome[]): Estimate | undefined {
  const positives = outcomes.filter(({ positive }) => positive).length;
  const pairs = positives * (outcomes.length - positives);
  if (pairs === 0) return undefined;
  const others = outcomes.length / 2 - 1;
  return scoreInterval(
    auc(outcomes),
    (a) => (a * (1 - a) * (1 + others * ((1 - a) / (2 - a) + a / (1 + a)))) / pairs,
  );
}

function wilson(share: number, trials: number): Estimate | undefined {
  return trials === 0 ? undefined : scoreInterval(share, (p) => (p * (1 - p)) / trials);
}

/** The true values from which `value` is within Z of their own standard errors, by bisection. */
function scoreInterval(value: number, variance: (truth: number) => number): Estimate {
  const edgeTowards = (outside: number): number => {
    let inside = value;
    for (let step = 0; step < 40; step++) {
      const middle = (inside + outside) / 2;
      if ((middle - value) ** 2 <= Z ** 2 * variance(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  return { value, low: edgeTowards(0), high: edgeTowards(1) };
}
