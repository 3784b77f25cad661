/** A score beside the truth. */
export interface Outcome {
  score: number;
  positive: boolean;
}

export interface Counts {
  truePositive: number;
  falsePositive: number;
  falseNegative: number;
  trueNegative: number;
}

export interface Bin {
  count: number;
  meanScore: number;
  positiveShare: number;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function share<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}

/** The value below which `fraction` of the values lie, with no interpolation. */
export function quantile(values: number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))]!;
}

export function count(outcomes: Outcome[], threshold = 0.5): Counts {
  const counts = { truePositive: 0, falsePositive: 0, falseNegative: 0, trueNegative: 0 };
  for (const { score, positive } of outcomes) {
    if (score >= threshold) counts[positive ? 'truePositive' : 'falsePositive']++;
    else counts[positive ? 'falseNegative' : 'trueNegative']++;
  }
  return counts;
}

/** Each is 0 where it would divide by 0. */
export function precisionRecall(counts: Counts): Record<'precision' | 'recall' | 'f1', number> {
  const { truePositive: hits, falsePositive, falseNegative } = counts;
  return {
    precision: hits / (hits + falsePositive) || 0,
    recall: hits / (hits + falseNegative) || 0,
    f1: (2 * hits) / (2 * hits + falsePositive + falseNegative) || 0,
  };
}

export function accuracy(counts: Counts): number {
  const right = counts.truePositive + counts.trueNegative;
  return right / (right + counts.falsePositive + counts.falseNegative);
}

export function balancedAccuracy(counts: Counts): number {
  const specificity = counts.trueNegative / (counts.trueNegative + counts.falsePositive);
  return (precisionRecall(counts).recall + specificity) / 2;
}

/** The chance that a positive outscores a negative. A tie counts half. */
export function auc(outcomes: Outcome[]): number {
  const byScore = new Map<number, { positives: number; negatives: number }>();
  for (const { score, positive } of outcomes.toSorted((a, b) => a.score - b.score)) {
    const tied = byScore.get(score) ?? { positives: 0, negatives: 0 };
    tied[positive ? 'positives' : 'negatives']++;
    byScore.set(score, tied);
  }
  let wins = 0;
  let below = 0;
  for (const { positives, negatives } of byScore.values()) {
    wins += positives * (below + negatives / 2);
    below += negatives;
  }
  return wins / (below * (outcomes.length - below));
}

/** Of ten bins of equal width, those that hold any score. */
export function calibrationBins(outcomes: Outcome[]): Bin[] {
  const bins = Array.from({ length: 10 }, (): Outcome[] => []);
  for (const outcome of outcomes) bins[Math.min(9, Math.floor(outcome.score * 10))]!.push(outcome);
  return bins
    .filter((bin) => bin.length > 0)
    .map((bin) => ({
      count: bin.length,
      meanScore: mean(bin.map(({ score }) => score)),
      positiveShare: share(bin, ({ positive }) => positive),
    }));
}

export function calibrationError(outcomes: Outcome[]): number {
  const gaps = calibrationBins(outcomes).map(
    (bin) => bin.count * Math.abs(bin.meanScore - bin.positiveShare),
  );
  return gaps.reduce((sum, gap) => sum + gap, 0) / outcomes.length;
}
