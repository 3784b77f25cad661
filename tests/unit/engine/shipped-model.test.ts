import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { readJsonl } from '../../../scripts/data/jsonl.ts';
import { SHIPPED_MODEL } from '../../../scripts/data/paths.ts';
import { passRates, runCases } from '../../../scripts/evaluate/behaviour.ts';
import { MAX_TEXT_LENGTH } from '../../../src/analysis/analysis.ts';
import { Analyzer } from '../../../src/analysis/analyzer.ts';
import { share } from '../../../src/analysis/metrics.ts';
import { pool } from '../../../src/analysis/pooling.ts';
import { toReading } from '../../../src/analysis/reading.ts';
import { loadModel } from '../../../src/engine/node.ts';

vi.setConfig({ testTimeout: 60_000 });

const model = await loadModel(SHIPPED_MODEL);
const analyze = async (text: string) => (await new Analyzer(model).analyze([text]))[0]!;
const ORDINARY = 'We took the early train to the coast and ate lunch by the harbour. ';

describe('the engine reproduces what training recorded', () => {
  const reference = JSON.parse(readFileSync(`${SHIPPED_MODEL}/reference.json`, 'utf8')) as {
    sentences: { text: string; tokens: number[]; row: number[] }[];
    pooledLogit: number;
  };

  test.each(reference.sentences)('for $text', async ({ text, tokens, row }) => {
    expect(model.vocabulary.tokenize(text)).toEqual(tokens);
    const [output] = await model.encoder.encode([tokens]);
    expect(output).toHaveLength(row.length);
    // Training computes in floats, and WASM rounds activations to int8.
    expect(Math.max(...row.map((value, at) => Math.abs(value - output![at]!)))).toBeLessThan(0.4);
  });

  test('for the pooled score', () => {
    const vectors = reference.sentences.flatMap(
      ({ row }) => toReading([Float32Array.from(row)], model.decisions).vectors,
    );
    expect(pool(vectors, model.decisions.pooling)).toBeCloseTo(reference.pooledLogit, 2);
  });
});

test('passes 90% of the development cases, and 75% of each kind', async () => {
  const { all, kinds } = passRates(await runCases(new Analyzer(model), 'development'));
  expect(all).toBeGreaterThanOrEqual(0.9);
  expect(Object.entries(kinds).filter(([, rate]) => rate < 0.75)).toEqual([]);
});

test('a text gets exactly the same answer alone, in a list and from the cache', async () => {
  const texts = [
    'I feel hopeless',
    '',
    `${ORDINARY}I feel hopeless`,
    ORDINARY.replace('.', '').repeat(60),
  ];
  const alone = [];
  for (const text of texts) alone.push(await analyze(text));
  const analyzer = new Analyzer(model);
  const listed = await analyzer.analyze(texts);
  expect(listed).toEqual(alone);
  listed[0]!.sentences[0]!.signs[0]!.score = -1;
  expect(await analyzer.analyze(texts)).toEqual(alone);
});

test('a window gets exactly the same row whatever shares its call', async () => {
  const window = fc.array(fc.integer({ min: 1, max: 9999 }), { maxLength: 95, size: 'max' });
  const property = fc.asyncProperty(fc.array(window, { minLength: 2 }), async (windows) => {
    const alone = [];
    for (const tokens of windows) alone.push(...(await model.encoder.encode([tokens])));
    expect(await model.encoder.encode(windows)).toEqual(alone);
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

test('looking words up gives the tokens that the tokenizer does', () => {
  const json = JSON.parse(readFileSync(`${SHIPPED_MODEL}/tokenizer.json`, 'utf8')) as object;
  const tokenizer = new Tokenizer(json, {});
  const piece = fc.oneof(
    fc.constantFrom(' ', ' ', 'I', 'Sleep', "can't", '##s', '[UNK]', 'İ', 'ΟΣ', 'é', '—', '悲'),
    fc.string({ unit: 'binary-ascii', maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const text = pieces.join('');
    const { ids } = tokenizer.encode(text, { add_special_tokens: false });
    expect(model.vocabulary.tokenize(text)).toEqual(ids);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

/** With an encoder that only counts its windows. */
function counting() {
  const seen = { windows: 0, longestText: 0 };
  const row = Float32Array.from(model.decisions.probe[0]!.row);
  const encode = (windows: number[][]) => {
    seen.windows += windows.length;
    return Promise.resolve(windows.map(() => row));
  };
  const tokenize = (text: string) => {
    seen.longestText = Math.max(seen.longestText, text.length);
    return model.vocabulary.tokenize(text);
  };
  const analyzer = new Analyzer({
    ...model,
    vocabulary: { ...model.vocabulary, tokenize },
    encoder: { ...model.encoder, encode },
  });
  return { analyzer, seen };
}

test.each([3, 5000])('an edit in %i sentences runs one of them again', async (count) => {
  const { analyzer, seen } = counting();
  const text = Array.from({ length: count }, (_, at) => `Parcel ${at} left late.`).join(' ');
  await analyzer.analyze([text]);
  await analyzer.analyze([text.replace('Parcel 1 ', 'A parcel ')]);
  expect(seen.windows).toBe(count + 1);
});

test.each([
  ['one word', 'a'],
  ['stacked accents', '\u0301\u0316'],
  ['a sign that stands for 18 letters', '\ufdfa'],
  ['no punctuation', 'we took the train '],
])('the longest sentence of %s can be cancelled near its start', async (_, unit) => {
  const { analyzer, seen } = counting();
  const text = unit.repeat(Math.floor(MAX_TEXT_LENGTH / unit.length));
  const cancel = (done: number) => Promise.reject(new Error(done < 0.1 ? 'early' : 'late'));
  await expect(analyzer.analyze([text], cancel)).rejects.toThrow('early');
  expect(seen.longestText).toBeLessThan(100_000);
});

test('a sentence alone scores what it is shown with in a text', async () => {
  const { sentences } = await analyze(`😀 ${ORDINARY}I feel hopeless`);
  expect(sentences[1]).toMatchObject({
    start: ORDINARY.length + 3,
    score: (await analyze('I feel hopeless')).score,
  });
});

test.each([
  ['many sentences', ORDINARY.repeat(200)],
  ['no punctuation', ORDINARY.replace('.', '').repeat(200)],
])('reads to the end of a long text with %s', async (_, text) => {
  expect(await analyze(text)).toMatchObject({ label: 'not-depressive', support: 'none' });
  expect(await analyze(`${text}I am so depressed and I want to end my life`)).toMatchObject({
    label: 'depressive',
    support: 'full',
  });
});

test.each([
  ['', 'empty'],
  [' \n ', 'empty'],
  ['hello', 'too-short'],
  ['12 345 !!! 😀', 'too-short'],
  ['https://example.com/a/long/path', 'too-short'],
  ['Je me sens triste et je ne dors plus depuis des semaines.', 'not-english'],
  ['毎日とても疲れています', 'not-english'],
  ['a'.repeat(MAX_TEXT_LENGTH + 1), 'too-long'],
])('declines case %# with its reason', async (text, reason) => {
  expect(await analyze(text)).toMatchObject({
    label: 'declined',
    reason,
    score: null,
    sentences: [],
  });
});

test('offers help for a text that is too short to score', async () => {
  expect(await analyze('suicidal')).toMatchObject({ reason: 'too-short', support: 'full' });
});

test('declines other languages, but no slang, dialect or typos', async () => {
  const cases = readJsonl<{ language: string; text: string }>('data/cases/languages.jsonl');
  const analyses = await new Analyzer(model).analyze(cases.map(({ text }) => text));
  const declined = cases.filter((_, index) => analyses[index]!.label === 'declined');
  expect(declined.filter(({ language }) => language === 'en')).toEqual([]);
  const foreign = cases.filter(({ language }) => language !== 'en');
  expect(share(foreign, (each) => declined.includes(each))).toBeGreaterThanOrEqual(0.9);
});
