import { readFile } from 'node:fs/promises';
import * as runtime from 'onnxruntime-web';
import {
  byCondition,
  CONDITION_IDS,
  type ConditionId,
  POSTS,
  strongestWindows,
} from '../../src/analysis/conditions.ts';
import { auc, mean } from '../../src/analysis/metrics.ts';
import { SIGN_IDS } from '../../src/analysis/signs.ts';
import { createNetwork } from '../../src/engine/conditions.ts';
import { type Features, fitLogistic, logitOf } from '../evaluate/logistic.ts';
import { round } from '../evaluate/update-manifest.ts';
import { assembleJoined, type Recipe, trainingBatches } from './assemble.ts';
import type { ReadPost } from './features.ts';
import type { Pools } from './posts.ts';

export type Scores = Record<ConditionId, number>;
export type Scorer = (history: ReadPost[]) => Promise<Scores> | Scores;

export interface Trial extends Recipe {
  count: number;
  /** How many posts make one entry. */
  joined: number;
}

export interface Separation {
  /** AUCs against all-ordinary histories, and against those of the eight other conditions. */
  controls: Scores;
  others: Scores;
  /** The scores of each condition's own histories. */
  own: Record<ConditionId, Scores[]>;
}

/** The histories that the bars are set on. */
export const STANDARD: Trial = {
  length: 30,
  forums: [],
  share: 0.3,
  rest: ['ordinary'],
  breadth: 1,
  count: 200,
  joined: 1,
};

/** Histories with no post from a condition's forum. Thresholds are set on the first six. */
export const CONTROLS: Record<string, Trial> = {
  '30 ordinary posts': { ...STANDARD, count: 400 },
  '10 ordinary posts': { ...STANDARD, length: POSTS.fewest, count: 400 },
  '256 ordinary posts': { ...STANDARD, length: POSTS.most, count: 100 },
  '1,000 ordinary posts, read in windows': { ...STANDARD, length: 1000, count: 20 },
  '30 ordinary entries, each three posts long': { ...STANDARD, joined: 3 },
  '30 ordinary posts on one or two topics': { ...STANDARD, breadth: 0.03, count: 400 },
  '30 ordinary posts from the years of the conditions’ posts': { ...STANDARD, rest: ['none'] },
  '30 posts, 30% from forums about hardship': { ...STANDARD, forums: ['hardship'] },
};

const BASELINE_BATCHES = 120;

export async function run(scorer: Scorer, pools: Pools<ReadPost>, trial: Trial): Promise<Scores[]> {
  const scores: Scores[] = [];
  for (let at = 0; at < trial.count; at++) {
    const entries = assembleJoined(pools, trial, trial.joined, `${trial.forums.join()} ${at}`);
    scores.push(await scorer(entries.map(join)));
  }
  return scores;
}

export async function separate(scorer: Scorer, pools: Pools<ReadPost>): Promise<Separation> {
  const controls = await run(scorer, pools, STANDARD);
  const own = byCondition((): Scores[] => []);
  for (const id of CONDITION_IDS) own[id] = await run(scorer, pools, { ...STANDARD, forums: [id] });
  const others = (id: ConditionId): Scores[] =>
    CONDITION_IDS.flatMap((other) => (other === id ? [] : own[other]));
  return {
    own,
    controls: byCondition((id) => aucOf(id, own[id], controls)),
    others: byCondition((id) => aucOf(id, own[id], others(id))),
  };
}

/** What decides whether a condition is shown. */
export function weakerAuc({ controls, others }: Separation, id: ConditionId): number {
  return round(Math.min(controls[id], others[id]));
}

export function aucOf(id: ConditionId, positives: Scores[], negatives: Scores[]): number {
  return auc([
    ...positives.map((scores) => ({ score: scores[id], positive: true })),
    ...negatives.map((scores) => ({ score: scores[id], positive: false })),
  ]);
}

export async function networkScorer(path: string): Promise<Scorer> {
  const network = await createNetwork(runtime, await readFile(path));
  return async (history) => {
    const vectors = history.map(({ vector }) => vector);
    const strongest = await strongestWindows(vectors, network);
    return byCondition((id) => strongest[id].score);
  };
}

/** Logistic regression on each sign's mean over a history, trained as the networks are. */
export function meanPoolingScorer(train: Pools<ReadPost>): Scorer {
  const featuresOf = (history: ReadPost[]): Features => [
    // Scaled, since a sign is in few posts.
    ...SIGN_IDS.map((_, at): Features[0] => [at, 10 * mean(history.map((p) => p.vector[at]!))]),
    [SIGN_IDS.length, 1],
  ];
  const lessons = trainingBatches(train, BASELINE_BATCHES)
    .flat()
    .map(({ entries, targets }) => ({ features: featuresOf(entries.map(join)), targets }));
  const weights = byCondition((_, at) => {
    const examples = lessons.map(({ features, targets }) => ({
      features,
      positive: targets[at] === 1,
    }));
    return fitLogistic(examples, SIGN_IDS.length + 1, 0.1, 1e-4);
  });
  return (history) => {
    const features = featuresOf(history);
    return byCondition((id) => logitOf(weights[id], features));
  };
}

/** What could be learnt from the length of the posts alone. */
export const lengthScorer: Scorer = (history) =>
  byCondition(() => mean(history.map(({ words }) => words)));

function join(posts: ReadPost[]): ReadPost {
  return posts.reduce((a, b) => ({
    vector: a.vector.map((value, at) => Math.max(value, b.vector[at]!)),
    words: a.words + b.words,
  }));
}
