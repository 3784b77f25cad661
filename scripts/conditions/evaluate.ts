import { parseArgs } from 'node:util';
import { byCondition, POSTS } from '../../src/analysis/conditions.ts';
import { RAW } from '../data/paths.ts';
import { print, writeSections } from '../evaluate/markdown.ts';
import { readLists, readPools } from './features.ts';
import { readConditionManifest, writeConditionManifest } from './manifest.ts';
import {
  CONTROLS,
  lengthScorer,
  meanPoolingScorer,
  networkScorer,
  run,
  separate,
  weakerAuc,
} from './measure.ts';
import { CONTROLS_ONLY, SHIPPED_CONDITIONS } from './paths.ts';
import { choosePosts } from './posts.ts';
import { type Measures, report } from './report.ts';

const { from, validation, write } = parseArgs({
  options: {
    from: { type: 'string', default: RAW },
    validation: { type: 'boolean' },
    write: { type: 'boolean' },
  },
}).values;
if (write && validation) throw new Error('--write publishes the test figures, not validation’s.');

const manifest = await readConditionManifest();
const chosen = choosePosts(from);
const train = await readPools(chosen.pools.train);
const pools = await readPools(chosen.pools[validation ? 'validation' : 'test']);
const ours = await networkScorer(`${SHIPPED_CONDITIONS}/${manifest.file.path}`);

const measures: Measures = {
  thresholds: byCondition((id) => manifest.conditions[id].threshold),
  posts: byCondition((id) => ({ train: train[id].length, measured: pools[id].length })),
  ours: await separate(ours, pools),
  meanPooling: await separate(meanPoolingScorer(train), pools),
  controlsOnly: await separate(await networkScorer(CONTROLS_ONLY), pools),
  length: await separate(lengthScorer, pools),
  controls: {},
  users: {},
};
for (const [name, trial] of Object.entries(CONTROLS)) {
  measures.controls[name] = await run(ours, pools, trial);
}

// The real users are test data, and validation has none.
const users = validation ? [] : chosen.users;
const histories = await readLists(users.map(({ posts }) => posts));
for (const [at, history] of histories.entries()) {
  if (history.length < POSTS.fewest) continue;
  (measures.users[users[at]!.group] ??= []).push(await ours(history.slice(0, POSTS.fewest)));
}

const sections = report(measures);
await print(sections);
if (write) {
  await writeSections('docs/history.md', sections);
  const conditions = byCondition((id) => ({
    ...manifest.conditions[id],
    auc: weakerAuc(measures.ours, id),
  }));
  await writeConditionManifest({ ...manifest, conditions });
}
