import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import results from '../../../data/papers/results.json';
import { defaultJudge } from '../../../scripts/papers/judges.ts';
import { type LabelledOptions, readLabelled } from '../../../scripts/papers/labelled-file.ts';
import { synthesize } from '../../../scripts/papers/synthetic.ts';
import { withSynonyms } from '../../../scripts/papers/wordnet.ts';
import { SHIPPED, type ShippedId } from '../../../src/engine/classifier/shipped.ts';

vi.setConfig({ testTimeout: 60_000 });

test('synthetic sentences are seeded, distinct and balanced, in the last fifth too', () => {
  const sentences = synthesize(500, 1);
  expect(synthesize(500, 1)).toEqual(sentences);
  expect(synthesize(500, 2)).not.toEqual(sentences);
  expect(new Set(sentences.map(({ text }) => text)).size).toBe(1000);
  expect(sentences.filter(({ positive }) => positive)).toHaveLength(500);
  const last = sentences.slice(800);
  expect(Math.abs(last.filter(({ positive }) => positive).length - 100)).toBeLessThan(20);
  for (const start of [/^I feel /, /suicid/, /addiction/, /^I believe in myself/])
    expect(sentences.some(({ text }) => start.test(text))).toBe(true);
  expect(() => synthesize(100_000, 1)).toThrow(/only \d+/);
});

test('WordNet widens a word by its commonest senses', () => {
  expect(withSynonyms(['joyful'], 2)).toEqual(['joyful', 'elated', 'gleeful', 'jubilant']);
  expect(() => withSynonyms(['kitchenette'], 1)).toThrow('no adjective');
});

test('the Kaggle split puts each row in one part', () => {
  const split = JSON.parse(readFileSync('data/kaggle-split.json', 'utf8')) as object;
  const parts = Object.values(split) as number[][];
  expect(parts.map(({ length }) => length)).toEqual([4638, 1546, 1547]);
  expect(parts.flat().sort((a, b) => a - b)).toEqual([...Array(7731).keys()]);
});

test('the picker’s figures are those of the shipped models: if not, `npm run papers`', async () => {
  expect(results.undertone.sha256).toBe((await defaultJudge()).sha256);
  for (const id of Object.keys(SHIPPED) as ShippedId[]) {
    const weights = createHash('sha256');
    for (const { path, sha256 } of SHIPPED[id]) {
      const bytes = readFileSync(`public/models/${id}/${path}`);
      expect(createHash('sha256').update(bytes).digest('hex')).toBe(sha256);
      expect(bytes.length).toBeLessThan(25 * 2 ** 20);
      if (path.startsWith('onnx/')) weights.update(bytes);
    }
    expect(results[id].sha256).toBe(weights.digest('hex'));
  }
});

describe('a user’s labelled file', () => {
  const rows = (count: number, labels: string[]) =>
    Array.from(
      { length: count },
      (_, at) => `Note number ${at} is here;${labels[at % labels.length]}`,
    );

  function read(lines: string[], options: LabelledOptions = {}) {
    const folder = mkdtempSync(join(tmpdir(), 'undertone-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'a.csv'), `\ufeffText;Label\r\n${lines.join('\r\n')}\r\n`);
    return readLabelled(join(folder, 'a.csv'), options);
  }

  test('is split by label, without repeats, contradictions or blanks', async () => {
    const extra = [
      'NOTE number 0 is here;Spam',
      'Both ways;Spam',
      'Both ways;ham',
      'None;NA',
      ';ham',
    ];
    const task = await read([...rows(40, ['Spam', 'ham', 'spam ', 'ham']), ...extra]);
    expect(task.labels).toEqual(['ham', 'Spam']);
    expect([task.train.length, task.test.length]).toEqual([32, 8]);
    expect(task.test.filter(({ positive }) => positive)).toHaveLength(4);
    expect(new Set([...task.train, ...task.test].map(({ text }) => text)).size).toBe(40);
  });

  test.each([
    [['1.0', '0'], {}, ['0', '1']],
    [['depressed', 'well'], {}, ['well', 'depressed']],
    [['cat', 'dog'], { positive: 'Cat' }, ['dog', 'cat']],
  ])('with labels %j and %j scores the second of %j', async (labels, options, expected) => {
    expect((await read(rows(20, labels), options)).labels).toEqual(expected);
  });

  test.each([
    [rows(30, ['a', 'b', 'c']), {}, 'It has 3: a, b, c'],
    [rows(12, ['a', 'b']), {}, '"a" has 6 texts'],
    [rows(20, ['a', 'b']), { labelColumn: 'kind' }, 'There is no column "kind"'],
    [rows(20, ['a', 'b']), { positive: 'c' }, 'one of: a, b'],
  ])('is refused if it cannot be learnt from (%#)', async (lines, options, message) => {
    await expect(read(lines, options)).rejects.toThrow(message);
  });
});
