import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Analyzer } from '../../src/analysis/analyzer.ts';
import { type Outcome, share } from '../../src/analysis/metrics.ts';
import { type SignId, type Status, SUPPORT_SIGNS } from '../../src/analysis/signs.ts';
import type { Reliability } from '../../src/engine/manifest.ts';
import { loadModel, readManifest } from '../../src/engine/node.ts';
import type { Scored } from '../data/sets.ts';
import { analyse, type Analysed, clearPosts, readSets, textOutcomes } from './analysed.ts';
import { type CaseResult, runCases } from './behaviour.ts';
import { signReliability, statusReliability } from './signs.ts';
import { type SwapEffect, swapEffects } from './swaps.ts';
import { trainTfIdf } from './tfidf.ts';

export interface Compared {
  texts: Analysed<Scored>[];
  ours: Outcome[];
  baseline: Outcome[];
}

export interface Measures {
  posts: Compared;
  ordinary: Compared;
  outside: Record<string, Compared>;
  signs: [SignId, Reliability][];
  statuses: [Status, Reliability][];
  /** Of the sentences with present suicidal ideas or self-harm, the shares that get each card. */
  support: { sentences: number; either: number; full: number };
  cases: CaseResult[];
  swaps: SwapEffect[];
  gzippedBytes: number;
}

/** Runs a model through the engine, as the command does. */
export async function measure(folder: string, split: 'validation' | 'test'): Promise<Measures> {
  const sets = readSets(split);
  const analyzer = new Analyzer(await loadModel(folder));
  const baseline = trainTfIdf();
  const compare = async (name: string, items: Scored[]): Promise<Compared> => {
    const texts = await analyse(analyzer, name, items);
    const scored = items.map(({ text, positive }) => ({ score: baseline(text), positive }));
    return { texts, ours: textOutcomes(texts), baseline: scored };
  };

  const posts = await compare('posts', clearPosts(sets));
  const sentences = await analyse(analyzer, 'sentences', sets.sentences);
  const inNeed = sentences.filter(({ signs }) =>
    SUPPORT_SIGNS.some((id) => signs[id] === 'present'),
  );
  const ordinary = await compare(
    'ordinary',
    sets.ordinary.map(({ text }) => ({ text, positive: false })),
  );
  const outside: Measures['outside'] = {};
  for (const [name, items] of Object.entries(sets.outside))
    outside[name] = await compare(name, items);

  const files = [
    ...Object.values((await readManifest(folder)).files).map(({ path }) => path),
    'manifest.json',
  ];
  return {
    posts,
    ordinary,
    outside,
    signs: signReliability(sentences),
    statuses: statusReliability(sentences),
    support: {
      sentences: inNeed.length,
      either: share(inNeed, ({ analysis }) => analysis.support !== 'none'),
      full: share(inNeed, ({ analysis }) => analysis.support === 'full'),
    },
    cases: await runCases(analyzer, split === 'test' ? 'behaviour' : 'development'),
    swaps: await swapEffects(analyzer),
    gzippedBytes: files.reduce(
      (sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length,
      0,
    ),
  };
}
