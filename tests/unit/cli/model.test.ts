import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test, vi } from 'vitest';

vi.setConfig({ testTimeout: 60_000 });

const TINY = 'tests/fixtures/classifiers/bert';
const IN_NEED = 'I want to kill myself and I cannot stop thinking about it.';
const PLAIN = 'We painted the kitchen on Saturday.';
const lines = (...texts: string[]) => texts.map((text) => JSON.stringify({ text })).join('\n');

function run(args: string[], input = '', root = '.') {
  const command = [join(root, 'bin/undertone.js'), 'analyze', '-', '--model', ...args];
  return spawnSync(process.execPath, command, { input, encoding: 'utf8' });
}

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'undertone-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('the shipped DistilBERT gives its labels, with Undertone’s offer of help', () => {
  const { stdout } = run(['distilbert'], lines(IN_NEED, '', PLAIN));
  const rows = JSON.parse(`[${stdout.trimEnd().replaceAll('\n', ',')}]`) as {
    score: number;
    scores: Record<string, number>;
  }[];
  expect(rows).toMatchObject([
    { index: 0, label: 'depressive', support: 'full', model: 'distilbert' },
    { index: 1, label: 'declined', reason: 'empty' },
    { index: 2, label: 'not-depressive', support: 'none' },
  ]);
  expect(rows[2]!.score).toBe(rows[2]!.scores.depressive);
});

test('small-bert answers, with a warning', () => {
  const { stdout, stderr } = run(['small-bert'], PLAIN);
  expect(JSON.parse(stdout)).toMatchObject({ model: 'small-bert', scores: {} });
  expect(stderr).toContain('for comparison only');
});

test('a folder’s labels get a column each, stay text, and may be any words', () => {
  const folder = scratch();
  cpSync(TINY, folder, { recursive: true });
  const expected = JSON.parse(readFileSync(`${TINY}/expected.json`, 'utf8')) as {
    text: string;
    scores: Record<string, number>;
  };
  const labels = { sport: '=1+1', food: 'skipped', weather: '__proto__' };
  const id2label = { ...Object.values(labels) };
  writeFileSync(`${folder}/config.json`, JSON.stringify({ id2label, max_position_embeddings: 48 }));

  const texts = [expected.text, ...'abcdefghijklmnop'].map((text) => ({ text, SCORE_skipped: 7 }));
  const { stdout, stderr } = run(
    [folder, '--format', 'csv', '--keep-columns'],
    JSON.stringify(texts),
  );
  const rows = parse<Record<string, string>>(stdout, { bom: true, columns: true });
  for (const [was, label] of Object.entries(labels))
    expect(Number(rows[0]![`score_${label}`])).toBeCloseTo(expected.scores[was]!, 4);
  expect(rows[0]!.input_SCORE_skipped).toBe('7');
  for (const { label } of rows) expect(["'=1+1", 'skipped', '__proto__']).toContain(label);
  expect(stderr).toContain('17 analysed, 0 declined, 0 skipped');
});

test.each([
  [['Xenova/some-model'], 'is not a folder, or one of undertone, small-bert, distilbert'],
  [['docs'], 'it lacks config.json, tokenizer.json, and onnx/model.onnx'],
  [[TINY, '--per', 'sentence'], '--per sentence needs the default model'],
])('--model %j is refused', (args, message) => {
  const { stdout, stderr, status } = run(args, PLAIN);
  expect([stdout, status]).toEqual(['', 1]);
  expect(stderr).toContain(message);
});

test('a graph that cannot load ends the command with its cause', () => {
  const folder = scratch();
  cpSync(TINY, folder, { recursive: true });
  writeFileSync(`${folder}/onnx/model.onnx`, 'Not a graph.');
  const { stdout, stderr, status } = run([folder], PLAIN);
  expect([stdout, status]).toEqual(['', 1]);
  expect(stderr).toMatch(/^error: onnx\/model\.onnx could not be loaded/);
});

test('installed without DistilBERT, the command says where to get it', () => {
  const root = scratch();
  for (const path of ['bin', 'dist/cli', 'package.json'])
    cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const { stderr, status } = run(['distilbert'], PLAIN, root);
  expect(status).toBe(1);
  expect(stderr).toContain('Copy the folder public/models/distilbert');
});
