import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { type Analysis, declined } from '../../../src/analysis/analysis.ts';
import type { Backend } from '../../../src/engine/backend.ts';
import { type Member, Pool } from '../../../src/engine/pool.ts';

const texts = (count: number) => Array.from({ length: count }, (_, index) => 'a'.repeat(index + 1));

/** Its score is the text's length, so that a mixed-up answer shows. */
const answer = (text: string): Analysis => ({
  ...declined('empty'),
  label: 'unclear',
  score: text.length,
});

interface Faults {
  dies?: (batch: string[], member: number) => boolean;
  loads?: (member: number) => boolean;
  backend?: (member: number) => Backend;
}

function crew(size: number, { dies, loads, backend }: Faults = {}) {
  const seen = { started: 0, closed: new Set<number>() };
  const start = (): Member => {
    const number = seen.started++;
    return {
      backend: backend?.(number) ?? 'wasm',
      loaded:
        loads?.(number) === false
          ? Promise.reject(new Error('no model'))
          : Promise.resolve({ id: 'm', sha256: '', reliability: {} }),
      async analyze(batch) {
        await setImmediate();
        if (dies?.(batch, number)) throw new Error('died');
        return batch.map(answer);
      },
      close: () => void seen.closed.add(number),
    };
  };
  return { pool: new Pool({ size, start }), seen };
}

const all = (pool: Pool, list: string[]) => Promise.all(list.map((text) => pool.analyze(text)));

test.each([
  [3, 1],
  [400, 4],
])('%i texts get their own answers from %i of four members', async (count, members) => {
  const { pool, seen } = crew(4);
  expect((await all(pool, texts(count))).map(({ analysis }) => analysis)).toEqual(
    texts(count).map(answer),
  );
  pool.close();
  expect([seen.started, seen.closed.size]).toEqual([members, members]);
});

test('a member that dies is replaced, and a text that kills every member is skipped alone', async () => {
  const { pool } = crew(2, { dies: (batch, member) => member === 0 || batch.includes('aaa') });
  const labels = (await all(pool, texts(200))).map(({ analysis }) => analysis.label);
  expect(labels).toEqual(texts(200).map((text) => (text === 'aaa' ? 'skipped' : 'unclear')));
});

test('WASM takes over from a failed GPU, and each answer names its backend', async () => {
  const { pool } = crew(1, {
    backend: (member) => (member ? 'wasm' : 'webgpu'),
    dies: (batch, member) => !member && batch.includes('b'),
  });
  expect([await pool.analyze('a'), await pool.analyze('b')]).toMatchObject([
    { backend: 'webgpu' },
    { backend: 'wasm', analysis: answer('b') },
  ]);
});

test('carries on with the members that could load', async () => {
  const { pool } = crew(4, { loads: (member) => member === 0 });
  expect(await all(pool, texts(400))).toHaveLength(400);
});

test('gives up when no member loads, or when all keep dying', async () => {
  await expect(all(crew(2, { loads: () => false }).pool, texts(5))).rejects.toThrow('no model');
  await expect(all(crew(2, { dies: () => true }).pool, texts(50))).rejects.toThrow('died');
});
