import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as runtime from 'onnxruntime-web';
import { describe, expect, test, vi } from 'vitest';
import { predict } from '../../../src/analysis/classification.ts';
import { loadClassifier } from '../../../src/engine/classifier/classifier.ts';
import { findGraph, type Folder, readFolder } from '../../../src/engine/classifier/folder.ts';
import { folderAt } from '../../../src/engine/classifier/node.ts';
import { createSplitter } from '../../../src/engine/classifier/tokens.ts';

vi.setConfig({ testTimeout: 60_000 });

const TINY = 'tests/fixtures/classifiers';
const stored = (kind: string, path: string) => readFileSync(`${TINY}/${kind}/${path}`);
const config = (change: object) =>
  JSON.stringify({ ...(JSON.parse(String(stored('bert', 'config.json'))) as object), ...change });

/** A fixture with some files replaced, or taken away with null. */
async function changed(kind: string, files: Record<string, string | Buffer | null> = {}) {
  const folder = await folderAt(`${TINY}/${kind}`);
  return {
    name: kind,
    paths: [...new Set([...folder.paths, ...Object.keys(files)])].filter((p) => files[p] !== null),
    read: async (path) => Buffer.from(files[path] ?? (await folder.read(path))),
  } satisfies Folder;
}

describe.each(['bert', 'roberta'])('a %s folder', (kind) => {
  const expected = JSON.parse(String(stored(kind, 'expected.json'))) as {
    text: string;
    scores: Record<string, number>;
  };

  test.each<[string, Record<string, string | null>]>([
    ['as exported', {}],
    ['with no tokenizer_config.json', { 'tokenizer_config.json': null }],
    ['saved by Notepad', { 'config.json': `\ufeff${String(stored(kind, 'config.json'))}` }],
  ])('%s gives PyTorch’s scores, best first', async (_, files) => {
    const classifier = await loadClassifier(runtime, await changed(kind, files));
    const { label, score, scores } = await classifier.classify(expected.text);
    expect(Object.keys(scores)).toEqual(Object.keys(expected.scores));
    for (const [name, value] of Object.entries(expected.scores))
      expect(scores[name]).toBeCloseTo(value, 4);
    expect([label, score]).toEqual(Object.entries(scores)[0]);
  });

  test('reads a long text to its end, in windows that fit and keep their end token', async () => {
    const folder = await changed(kind);
    const splitter = createSplitter(await readFolder(folder));
    const [start, end] = splitter.truncated('');
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' }), (text) => {
        for (const ids of splitter.windows(text)) {
          expect(ids.length).toBeLessThanOrEqual(48);
          expect([ids[0], ids.at(-1)]).toEqual([start, end]);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
    const classifier = await loadClassifier(runtime, folder);
    const [one, other] = ['aaaa', 'zzzz'].map((word) => `${'so it goes '.repeat(9)}${word}`);
    expect(splitter.windows(one!).at(-1)).not.toEqual(splitter.windows(other!).at(-1));
    expect(await classifier.classify(one!)).not.toEqual(await classifier.classifyTruncated(one!));
    expect(await classifier.classifyTruncated(one!)).toEqual(
      await classifier.classifyTruncated(other!),
    );
  });
});

test('windows are averaged, except that any one of them can show a multi-label', () => {
  const windows = [
    [0, Math.log(3)],
    [0, -Math.log(9)],
  ];
  const labels = ['no', 'yes'];
  // With two labels the score is the second's, whichever wins.
  expect(predict(windows, { labels, isMultiLabel: false })).toMatchObject({
    label: 'no',
    score: expect.closeTo((0.75 + 0.1) / 2) as number,
  });
  expect(predict(windows, { labels, isMultiLabel: true }).scores).toEqual({
    yes: expect.closeTo(0.75) as number,
    no: 0.5,
  });
});

test.each([
  [['onnx/model.onnx', 'onnx/model_fp16.onnx', 'onnx/model_quantized.onnx'], 2],
  [['onnx/model_fp16.onnx', 'onnx/model.onnx'], 1],
  [['onnx/._model_q4f16.onnx', 'onnx/model_q4f16.onnx'], 1],
  [['model.onnx'], 0],
])('of %j, number %i is run', (graphs, chosen) => {
  const paths = ['config.json', 'tokenizer.json', ...graphs];
  expect(findGraph({ name: 'any', paths })).toBe(graphs[chosen]);
});

test('labels that config.json leaves out are numbered', async () => {
  const folder = await changed('bert', { 'config.json': config({ id2label: undefined }) });
  const { info } = await loadClassifier(runtime, folder);
  expect(info.labels).toEqual(['LABEL_0', 'LABEL_1', 'LABEL_2']);
});

const graph = stored('bert', 'onnx/model.onnx');
const renamed = (from: string, to: string) =>
  Buffer.from(graph.toString('latin1').replaceAll(from, to), 'latin1');

test.each<[RegExp, Record<string, string | Buffer | null>, string?]>([
  [/lacks config\.json and tokenizer\.json\./, { 'config.json': null, 'tokenizer.json': null }],
  [/lacks onnx\/model\.onnx.*PyTorch/, { 'onnx/model.onnx': null, 'model.safetensors': '' }],
  [/Did you mean "inner"/, { 'config.json': null, 'inner/config.json': '{}' }],
  [/needs its weights, model\.onnx_data/, { 'onnx/model.onnx_data': null }, 'roberta'],
  [/model\.onnx is only a Git LFS pointer/, { 'onnx/model.onnx': 'version https://git-lfs.' }],
  [/model\.onnx could not be loaded/, { 'onnx/model.onnx': graph.subarray(0, 999) }],
  [/gives hidden, and no logits/, { 'onnx/model.onnx': renamed('logits', 'hidden') }],
  [/asks for "pixel_map"/, { 'onnx/model.onnx': renamed('input_ids', 'pixel_map') }],
  [/config\.json is damaged/, { 'config.json': '<html>' }],
  [/tokenizer\.json could not be loaded/, { 'tokenizer.json': '{}' }],
  [/names 1 different labels, but .* 3/, { 'config.json': config({ id2label: { 0: 'a' } }) }],
  [/a quantity/, { 'config.json': config({ problem_type: 'regression' }) }],
  [/takes 16 tokens/, { 'config.json': config({ max_position_embeddings: 16 }) }],
])('a wrong folder is refused with %s', async (message, files, kind = 'bert') => {
  await expect(loadClassifier(runtime, await changed(kind, files))).rejects.toThrow(message);
});
