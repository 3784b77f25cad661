import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test, vi } from 'vitest';
import { SHIPPED_MODEL } from '../../../scripts/data/paths.ts';
import { Analyzer } from '../../../src/analysis/analyzer.ts';
import { loadModel } from '../../../src/engine/node.ts';
import type * as Library from '../../../src/library/api.ts';

vi.setConfig({ testTimeout: 60_000 });

const built = pathToFileURL('dist/cli/library.js').href;
const { createAnalyzer } = (await import(built)) as typeof Library;
const analyzer = await createAnalyzer();
afterAll(() => analyzer.dispose());

const parcels = (count: number) =>
  Array.from({ length: count }, (_, index) => `Parcel ${index} left the depot.`);
/** Minutes of work, if nothing stops it. */
const ENDLESS = parcels(60_000).join(' ');

test('a list, single texts and overlapping calls all get the engine’s answers, in order', async () => {
  const texts = [...parcels(105), '', 'Hello'];
  const expected = await new Analyzer(await loadModel(SHIPPED_MODEL)).analyze(texts);
  const [list, ...singles] = await Promise.all([
    analyzer.analyzeMany(texts),
    ...texts.map((text) => analyzer.analyze(text)),
  ]);
  expect(list).toEqual(expected);
  expect(singles).toEqual(expected);
  expect(await analyzer.analyzeMany([])).toEqual([]);
});

test('a signal stops its own work, even within a text, and no other', async () => {
  const signal = AbortSignal.timeout(200);
  const [stopped, next] = [analyzer.analyzeMany([ENDLESS], { signal }), analyzer.analyze('Hello')];
  await expect(stopped).rejects.toHaveProperty('name', 'TimeoutError');
  expect(await next).toMatchObject({ reason: 'too-short' });
  await expect(analyzer.analyzeMany([], { signal })).rejects.toBe(signal.reason);
});

test('what is not text is refused by name', async () => {
  await expect(analyzer.analyze(null as never)).rejects.toThrow('must be a string, not null');
  await expect(analyzer.analyzeMany('text' as never)).rejects.toThrow('an array of strings');
  await expect(analyzer.analyzeMany(['a', 7] as never)).rejects.toThrow('at index 1');
});

test('dispose rejects waiting and later calls', async () => {
  const own = await createAnalyzer();
  const waiting = own.analyze(ENDLESS);
  own.dispose();
  await expect(waiting).rejects.toThrow('disposed');
  await expect(own.analyze('Hello')).rejects.toThrow('disposed');
});

test('a script ends by itself without dispose', () => {
  const script = `const { createAnalyzer } = await import('undertone');
    console.log((await (await createAnalyzer()).analyze('')).reason);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    timeout: 50_000,
  });
  expect(String(output)).toBe('empty\n');
});
