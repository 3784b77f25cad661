import { readFile } from 'node:fs/promises';
import { describe, expect, test, vi } from 'vitest';
import { assemble, trainingBatches } from '../../../scripts/conditions/assemble.ts';
import { SHIPPED_CONDITIONS } from '../../../scripts/conditions/paths.ts';
import { GROUPS, type Pools } from '../../../scripts/conditions/posts.ts';
import { SHIPPED_MODEL } from '../../../scripts/data/paths.ts';
import type { Sign } from '../../../src/analysis/analysis.ts';
import { CONDITION_IDS, findSignals, postVector } from '../../../src/analysis/conditions.ts';
import { SIGN_IDS, type SignId, type Status } from '../../../src/analysis/signs.ts';
import { loadConditionModel } from '../../../src/engine/conditions-node.ts';
import { parseConditionManifest } from '../../../src/engine/conditions.ts';
import { readManifest } from '../../../src/engine/node.ts';

vi.setConfig({ testTimeout: 60_000 });

const encoder = (await readManifest(SHIPPED_MODEL)).files.weights.sha256;
// This fails, and says why, if the encoder was replaced without `npm run conditions`.
const model = await loadConditionModel(SHIPPED_CONDITIONS, encoder);

const posts = (
  count: number,
  ids: SignId[] = [],
  status: Status = 'present',
): { signs: Sign[] }[] =>
  Array.from({ length: count }, () => ({ signs: ids.map((id) => ({ id, status, score: 0.9 })) }));
const CHECKING: SignId[] = ['compulsions', 'obsessions'];

test('a model that was trained on another encoder is refused, as is a damaged manifest', async () => {
  await expect(loadConditionModel(SHIPPED_CONDITIONS, 'f'.repeat(64))).rejects.toThrow(
    `trained on encoder ${encoder.slice(0, 12)}, and the one in use is ffffffffffff`,
  );
  const json = await readFile(`${SHIPPED_CONDITIONS}/manifest.json`, 'utf8');
  expect(() => parseConditionManifest(json.slice(0, 50), encoder)).toThrow('damaged');
});

test('a post’s vector takes each sign’s highest score, once weighted by its status', () => {
  const vector = postVector([
    { id: 'fatigue', status: 'denied', score: 1 },
    { id: 'fatigue', status: 'present', score: 0.5 },
    { id: 'pessimism', status: 'past', score: 0.5 },
  ]);
  const found = SIGN_IDS.flatMap((id, at) => (vector[at] ? [[id, vector[at]]] : []));
  expect(Object.fromEntries(found)).toEqual({ fatigue: 0.5, pessimism: 0.25 });
});

describe('signals', () => {
  test('need ten posts, and posts with no sign resemble nothing', async () => {
    expect(await findSignals(posts(9, CHECKING), model)).toBeNull();
    const signals = (await findSignals(posts(10), model))!;
    expect(CONDITION_IDS.filter((id) => signals[id]?.resembles)).toEqual([]);
  });

  test('tell one condition from the others, and name the signs and posts behind it', async () => {
    const signals = (await findSignals([...posts(20), ...posts(9, CHECKING), ...posts(1)], model))!;
    expect(CONDITION_IDS.filter((id) => signals[id]?.resembles)).toEqual(['ocd']);
    expect(signals.ocd!.signs.toSorted()).toEqual(CHECKING);
    expect(signals.ocd!.posts).toHaveLength(5);
    expect(signals.ocd!.posts.every((at) => at >= 20 && at < 29)).toBe(true);
  });

  test.each(['denied', 'other'] as const)('do not come from signs that are %s', async (status) => {
    const signals = await findSignals([...posts(21), ...posts(9, CHECKING, status)], model);
    expect(signals!.ocd!.resembles).toBe(false);
  });

  test('see posts far past the 256th', async () => {
    const { ocd } = (await findSignals([...posts(900), ...posts(40, CHECKING)], model))!;
    expect(ocd!.resembles).toBe(true);
    expect(Math.min(...ocd!.posts)).toBeGreaterThanOrEqual(900);
  });

  test('have no number for a condition that is not reliable enough', async () => {
    const conditions = { ...model.conditions, ocd: { threshold: 0.5, auc: 0.799 } };
    expect(await findSignals(posts(10, CHECKING), { ...model, conditions })).toHaveProperty(
      'ocd',
      null,
    );
  });
});

test('a sign’s part is what the logit gains from it', async () => {
  const vectors = Array.from({ length: 12 }, (_, post) =>
    Float32Array.from(SIGN_IDS, (_, sign) => Math.max(0, Math.sin(7 * post + sign * sign) - 0.4)),
  );
  const before = await model.network(vectors);
  const [post, nudge] = [5, 0.002];
  const sign = vectors[post]!.indexOf(Math.max(...vectors[post]!));
  vectors[post]![sign]! *= 1 + nudge;
  const after = await model.network(vectors);
  const parts = CONDITION_IDS.map(
    (_, at) => before.parts[(at * 12 + post) * SIGN_IDS.length + sign]!,
  );
  expect(Math.max(...parts.map(Math.abs))).toBeGreaterThan(0.05);
  parts.forEach((part, at) => {
    expect((after.logits[at]! - before.logits[at]!) / nudge).toBeCloseTo(part, 1);
  });
});

describe('assembled histories', () => {
  const pools = Object.fromEntries(
    GROUPS.map((group) => [group, Array.from({ length: 40 }, (_, at) => `${group} ${at}`)]),
  ) as Pools<string>;

  test('hold the forum’s share, with no post twice', () => {
    const history = assemble(
      pools,
      { length: 30, forums: ['ocd'], share: 0.3, rest: ['none'], breadth: 1 },
      '',
    );
    expect(new Set(history).size).toBe(30);
    expect(history.filter((post) => post.startsWith('ocd'))).toHaveLength(9);
    expect(history.filter((post) => post.startsWith('none'))).toHaveLength(21);
  });

  test('need no padding in a batch, and are labelled by the forums in them', () => {
    for (const batch of trainingBatches(pools, 12)) {
      expect(new Set(batch.map(({ entries }) => entries.length)).size).toBe(1);
      for (const { entries, targets } of batch) {
        const has = (id: string) => entries.flat().some((post) => post.startsWith(id));
        expect(targets).toEqual(CONDITION_IDS.map((id) => Number(has(id))));
      }
    }
  });
});
