import { readFileSync } from 'node:fs';
import type { Analysis, Sign } from '../../src/analysis/analysis.ts';
import type { Analyzer } from '../../src/analysis/analyzer.ts';
import type { Outcome } from '../../src/analysis/metrics.ts';
import type { SignId } from '../../src/analysis/signs.ts';
import { PREPARED } from '../data/paths.ts';
import type { Sets } from '../data/sets.ts';

export type Analysed<T> = T & { analysis: Analysis };

export function readSets(split: string): Sets {
  try {
    return JSON.parse(readFileSync(`${PREPARED}/${split}.json`, 'utf8')) as Sets;
  } catch (cause) {
    throw new Error(`There is no prepared ${split} data. Run \`npm run data\` first.`, { cause });
  }
}

export async function analyse<T extends { text: string }>(
  analyzer: Analyzer,
  name: string,
  items: T[],
): Promise<Analysed<T>[]> {
  console.error(`Reading ${name}: ${items.length} texts`);
  const analyses = await analyzer.analyze(items.map(({ text }) => text));
  return items.map((item, index) => ({ ...item, analysis: analyses[index]! }));
}

export function clearPosts({ posts }: Sets): { text: string; positive: boolean }[] {
  return posts
    .filter(({ label }) => label !== 'borderline')
    .map(({ text, label }) => ({ text, positive: label === 'depressive' }));
}

/** A declined text stays in, with a score of 0. */
export function textOutcomes(items: Analysed<{ positive: boolean }>[]): Outcome[] {
  return items.map(({ analysis, positive }) => ({ score: analysis.score ?? 0, positive }));
}

export function signsOf(analysis: Analysis): Sign[] {
  return analysis.sentences.flatMap(({ signs }) => signs).sort((a, b) => b.score - a.score);
}

/** Whether the sign was labelled, with any status, beside its score if it was found. */
export function signOutcomes(
  items: Analysed<Sets['sentences'][number]>[],
  sign: SignId,
): Outcome[] {
  return items.map(({ analysis, signs }) => ({
    score: signsOf(analysis).find(({ id }) => id === sign)?.score ?? 0,
    positive: sign in signs,
  }));
}
