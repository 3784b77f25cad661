// Trains the condition model on the shipped encoder's signs, and sets its thresholds on validation.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import * as runtime from 'onnxruntime-web';
import { byCondition } from '../../src/analysis/conditions.ts';
import { quantile } from '../../src/analysis/metrics.ts';
import { createNetwork } from '../../src/engine/conditions.ts';
import { readManifest } from '../../src/engine/node.ts';
import { RAW, SHIPPED_MODEL } from '../data/paths.ts';
import { round } from '../evaluate/update-manifest.ts';
import { assemble, trainingBatches } from './assemble.ts';
import { readPools } from './features.ts';
import { writeConditionManifest } from './manifest.ts';
import {
  CONTROLS,
  networkScorer,
  run,
  type Scores,
  separate,
  STANDARD,
  weakerAuc,
} from './measure.ts';
import { SHIPPED_CONDITIONS, WORK } from './paths.ts';
import { choosePosts, GROUPS, type Pools } from './posts.ts';

const FILE = 'conditions.onnx';
const STEPS = 600;

/** The share of ordinary histories, of each length, that one condition may flag. */
const FLAGGED = 0.0025;

/** Under this, a history is more like the other conditions' than like this one's. */
const LOWEST_THRESHOLD = 0.5;

/** Rounding the filters to int8 moves a logit by less. A wrong graph moves it far more. */
const EXPORT_TOLERANCE = 0.15;

const { from } = parseArgs({ options: { from: { type: 'string', default: RAW } } }).values;
const { pools } = choosePosts(from);
const [train, validation] = [await readPools(pools.train), await readPools(pools.validation)];

let next = 0;
const places = Object.fromEntries(GROUPS.map((group) => [group, train[group].map(() => next++)]));
const probe = assemble(validation, { ...STANDARD, forums: ['ocd'] }, '').map((post) => post.vector);
await writeFile(
  `${WORK}/training.json`,
  JSON.stringify({
    vectors: GROUPS.flatMap((group) => train[group].map(({ vector }) => [...vector])),
    batches: trainingBatches(places as Pools<number>, STEPS),
    probe: probe.map((vector) => [...vector]),
  }),
);
execFileSync('scripts/train/python', ['scripts/train/conditions.py'], { stdio: 'inherit' });

const graph = await readFile(`${WORK}/${FILE}`);
const trained = JSON.parse(await readFile(`${WORK}/conditions.json`, 'utf8')) as number[];
const { logits } = await (await createNetwork(runtime, graph))(probe);
if (trained.some((logit, at) => Math.abs(logit - logits[at]!) > EXPORT_TOLERANCE)) {
  throw new Error(`The export gives ${logits.join()}, and training gave ${trained.join()}.`);
}

const scorer = await networkScorer(`${WORK}/${FILE}`);
const controls: Scores[][] = [];
for (const trial of Object.values(CONTROLS).slice(0, 6)) {
  controls.push(await run(scorer, validation, trial));
}
const separation = await separate(scorer, validation);
const conditions = byCondition((id) => {
  const highest = controls.map((all) =>
    quantile(
      all.map((scores) => scores[id]),
      1 - FLAGGED,
    ),
  );
  return {
    threshold: round(Math.max(LOWEST_THRESHOLD, ...highest)),
    auc: weakerAuc(separation, id),
  };
});

await mkdir(SHIPPED_CONDITIONS, { recursive: true });
await writeFile(`${SHIPPED_CONDITIONS}/${FILE}`, graph);
await writeConditionManifest({
  encoder: (await readManifest(SHIPPED_MODEL)).files.weights.sha256,
  file: {
    path: FILE,
    size: graph.length,
    sha256: createHash('sha256').update(graph).digest('hex'),
  },
  conditions,
});
console.table(conditions);
