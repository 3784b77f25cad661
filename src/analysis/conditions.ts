import type { Sign } from './analysis.ts';
import { sigmoid } from './pooling.ts';
import { SIGN_IDS, type SignId, type Status } from './signs.ts';
import { windows } from './windows.ts';

/** In the order of the model's outputs. */
export const CONDITION_IDS = [
  'depression',
  'anxiety',
  'adhd',
  'autism',
  'bipolar',
  'eating',
  'ocd',
  'ptsd',
  'schizophrenia',
] as const;
export type ConditionId = (typeof CONDITION_IDS)[number];

/** The lengths of history that the model is trained on. A longer one is read in windows. */
export const POSTS = { fewest: 10, most: 256 };

/** A condition that is told from ordinary histories, or from the others, worse than this gets no number. */
export const RELIABLE_AUC = 0.8;

const STATUS_WEIGHTS: Record<Status, number> = {
  present: 1,
  uncertain: 0.6,
  past: 0.5,
  other: 0.05,
  denied: 0.05,
};

const MOST_REASONS = 5;

/** Less than this much of a logit is not worth naming as a reason. */
const LEAST_REASON = 0.05;

export interface Verdicts {
  /** One a condition. */
  logits: Float32Array;
  /** [conditions, posts, signs]: what each sign of each post adds to each logit. */
  parts: Float32Array;
}

/** Takes the vectors of `POSTS.fewest` to `POSTS.most` posts, oldest first. */
export type Network = (vectors: Float32Array[]) => Promise<Verdicts>;

export interface ConditionModel {
  network: Network;
  /** `auc` is the lower of those two. */
  conditions: Record<ConditionId, { threshold: number; auc: number }>;
}

/** How much a history resembles the writing on one condition's forums. */
export interface Signal {
  score: number;
  resembles: boolean;
  /** Those that raised the score most, first. Posts are given by their place in the history. */
  signs: SignId[];
  posts: number[];
}

/** Null for a condition that is not reliable enough. */
export type Signals = Record<ConditionId, Signal | null>;

export function byCondition<T>(value: (id: ConditionId, at: number) => T): Record<ConditionId, T> {
  const entries = CONDITION_IDS.map((id, at) => [id, value(id, at)]);
  return Object.fromEntries(entries) as Record<ConditionId, T>;
}

/** Each sign's highest score over a post's sentences, weighted by its status. */
export function postVector(signs: Sign[]): Float32Array {
  const vector = new Float32Array(SIGN_IDS.length);
  for (const { id, status, score } of signs) {
    const at = SIGN_IDS.indexOf(id);
    vector[at] = Math.max(vector[at]!, score * STATUS_WEIGHTS[status]);
  }
  return vector;
}

/** Null if there are too few posts. They come oldest first. */
export async function findSignals(
  posts: { signs: Sign[] }[],
  model: ConditionModel,
): Promise<Signals | null> {
  if (posts.length < POSTS.fewest) return null;
  const vectors = posts.map(({ signs }) => postVector(signs));
  const strongest = await strongestWindows(vectors, model.network);
  return byCondition((id) => {
    const { threshold, auc } = model.conditions[id];
    if (auc < RELIABLE_AUC) return null;
    const { score, first, parts } = strongest[id];
    const bySign = Array<number>(SIGN_IDS.length).fill(0);
    const byPost = Array<number>(parts.length / SIGN_IDS.length).fill(0);
    parts.forEach((part, at) => {
      bySign[at % SIGN_IDS.length]! += part;
      byPost[Math.floor(at / SIGN_IDS.length)]! += part;
    });
    return {
      score,
      resembles: score >= threshold,
      signs: largest(bySign).map((at) => SIGN_IDS[at]!),
      posts: largest(byPost).map((at) => first + at),
    };
  });
}

/** For each condition, the stretch of the history that resembles it most. */
export async function strongestWindows(
  vectors: Float32Array[],
  network: Network,
): Promise<Record<ConditionId, { score: number; first: number; parts: Float32Array }>> {
  const strongest = byCondition(() => ({ score: -1, first: 0, parts: new Float32Array() }));
  for (const places of windows([...vectors.keys()], POSTS.most)) {
    const { logits, parts } = await network(places.map((place) => vectors[place]!));
    const size = places.length * SIGN_IDS.length;
    CONDITION_IDS.forEach((id, at) => {
      // The last bit of Math.exp differs between JavaScript engines, and rounding drops it.
      const score = Math.fround(sigmoid(logits[at]!));
      if (score <= strongest[id].score) return;
      strongest[id] = { score, first: places[0]!, parts: parts.slice(at * size, (at + 1) * size) };
    });
  }
  return strongest;
}

function largest(values: number[]): number[] {
  return [...values.keys()]
    .filter((at) => values[at]! >= LEAST_REASON)
    .sort((a, b) => values[b]! - values[a]!)
    .slice(0, MOST_REASONS);
}
