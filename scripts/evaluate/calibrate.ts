// Sets a freshly exported model's calibration and thresholds, from validation data alone.
import { parseArgs } from 'node:util';
import { Analyzer } from '../../src/analysis/analyzer.ts';
import {
  count,
  mean,
  type Outcome,
  precisionRecall,
  quantile,
} from '../../src/analysis/metrics.ts';
import { type Model, Reader } from '../../src/analysis/reader.ts';
import { splitSentences } from '../../src/analysis/sentences.ts';
import { SIGN_IDS, type SignId } from '../../src/analysis/signs.ts';
import { loadModel } from '../../src/engine/node.ts';
import { SHIPPED_MODEL } from '../data/paths.ts';
import { analyse, clearPosts, readSets, signOutcomes, textOutcomes } from './analysed.ts';
import { fitLogistic } from './logistic.ts';
import { round, updateManifest } from './update-manifest.ts';

/** The support threshold is as low as it can be with this share of ordinary posts getting a card. */
const ORDINARY_CARDED = 0.025;
const CANDIDATES = Array.from({ length: 31 }, (_, step) => 0.15 + 0.02 * step);
/** A sign with this many validation examples goes halfway from the common threshold to its own. */
const HALFWAY_EXAMPLES = 40;

const folder = parseArgs({ options: { model: { type: 'string' } } }).values.model ?? SHIPPED_MODEL;
const sets = readSets('validation');
const loaded = await loadModel(folder);
const bySign = <T>(value: (id: SignId) => T): Record<SignId, T> =>
  Object.fromEntries(SIGN_IDS.map((id) => [id, value(id)])) as Record<SignId, T>;
const model: Model = {
  ...loaded,
  decisions: {
    pooling: loaded.decisions.pooling,
    calibration: { scale: 1, bias: 0 },
    thresholds: { signs: bySign(() => CANDIDATES[0]!), support: 0.5 },
  },
};
const analyzer = new Analyzer(model);

const posts = await analyse(analyzer, 'posts', clearPosts(sets));
const calibration = fitCalibration(textOutcomes(posts.filter(({ analysis }) => analysis.score)));

const sentences = await analyse(analyzer, 'sentences', sets.sentences);
const outcomes = bySign((id) => signOutcomes(sentences, id));
const common = bestThreshold(Object.values(outcomes));
const signs = bySign((id) => {
  const examples = outcomes[id].filter(({ positive }) => positive).length;
  const trust = examples / (examples + HALFWAY_EXAMPLES);
  return round(common + trust * (bestThreshold([outcomes[id]]) - common));
});

console.error(`Reading ordinary: ${sets.ordinary.length} texts`);
const decisions = { ...model.decisions, thresholds: { signs, support: Infinity } };
const reader = new Reader({ ...model, decisions });
const needs: number[] = [];
for (const { text } of sets.ordinary) {
  const readings = await reader.read(
    splitSentences(text).map(({ start, end }) => text.slice(start, end)),
  );
  // A post that has a card under any threshold still counts towards the share.
  needs.push(Math.max(...readings.map(({ need, support }) => (support === 'none' ? need : 1))));
}
const support = round(quantile(needs, 1 - ORDINARY_CARDED));

await updateManifest(folder, { calibration, thresholds: { signs, support } });
console.log({ calibration, commonSignThreshold: round(common), support });

function fitCalibration(scored: Outcome[]): { scale: number; bias: number } {
  const examples = scored.map(({ score, positive }) => ({
    features: [Math.log(score / (1 - score)), 1].map((value, at): [number, number] => [at, value]),
    positive,
  }));
  const [scale, bias] = fitLogistic(examples, 2, 0.1, 0);
  return { scale: round(scale!), bias: round(bias!) };
}

/** By mean F1, smoothed over neighbouring candidates so that no lucky spike is chosen. */
function bestThreshold(groups: Outcome[][]): number {
  const f1 = CANDIDATES.map((at) =>
    mean(groups.map((group) => precisionRecall(count(group, at)).f1)),
  );
  const smooth = f1.map((_, index) => mean(f1.slice(Math.max(0, index - 3), index + 4)));
  return CANDIDATES[smooth.indexOf(Math.max(...smooth))]!;
}
