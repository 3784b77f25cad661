import type { Analysis, Support } from './analysis.ts';
import { mean } from './metrics.ts';

/** What a model other than Undertone's says of a text, in its own labels. */
export interface Prediction {
  label: string;
  /** The probability of label 1 if there are two, and otherwise that of `label`. */
  score: number;
  /** Best first. */
  scores: Record<string, number>;
}

/** `support` comes from Undertone's model, so that the offer of help depends on no other. */
export type Classification = Prediction & { support: Support };

export interface LabelSet {
  labels: string[];
  /** Each label is a question of its own, and their probabilities need not add up to 1. */
  isMultiLabel: boolean;
}

/** Another model may know other languages, or need fewer words, so only these two stop it. */
export function isWorthClassifying(analysis: Analysis): boolean {
  return analysis.label !== 'declined' || !['empty', 'too-long'].includes(analysis.reason);
}

/** From the logits of each window of a text. A multi-label holds if any window shows it. */
export function predict(windows: number[][], { labels, isMultiLabel }: LabelSet): Prediction {
  const rows = windows.map((logits) =>
    isMultiLabel ? logits.map((logit) => softmax([0, logit])[1]!) : softmax(logits),
  );
  const scores = labels.map((label, at) => {
    const column = rows.map((row) => row[at]!);
    return [label, isMultiLabel ? column.reduce((a, b) => Math.max(a, b)) : mean(column)] as const;
  });
  const ranked = scores.toSorted((a, b) => b[1] - a[1]);
  const [label, best] = ranked[0]!;
  const score = labels.length === 2 ? scores[1]![1] : best;
  return { label, score, scores: Object.fromEntries(ranked) };
}

function softmax(logits: number[]): number[] {
  const top = Math.max(...logits);
  const powers = logits.map((logit) => Math.exp(logit - top));
  const sum = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / sum);
}
