import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { HeldTable } from '../../../src/files/held-table.ts';
import type { Outcome } from '../../../src/files/record.ts';
import { Tally } from '../../../src/files/tally.ts';
import {
  createWriter,
  type Exported,
  type ExportOptions,
  withholding,
} from '../../../src/files/write.ts';
import { file, fixture } from './reading.ts';

const provenance = { model: 'undertone', model_sha256: 'abc', version: '1.2.3', backend: 'wasm' };
const text = '=SUM(A1) I am tired. Fine.';
const outcome: Outcome = {
  label: 'depressive',
  score: 0.9,
  support: 'soft',
  sentences: [
    { start: 0, end: 20, score: 0.8, signs: [{ id: 'fatigue', status: 'present', score: 0.7 }] },
    { start: 21, end: 26, score: 0.1, signs: [{ id: 'self_harm', status: 'present', score: 0.7 }] },
  ],
};
const ROWS: Exported[] = [
  {
    index: 0,
    record: { id: '@1', date: '2024-03-09', text },
    fields: { body: text, Score: '-3', '+x': 'a;=1' },
    outcome,
    provenance,
  },
  {
    index: 1,
    record: { skipped: 'a repost' },
    fields: { body: 'RT @a: hi', Score: '-1+1' },
    outcome: { label: 'skipped', reason: 'a repost' },
    provenance,
  },
];

function write(options: Partial<ExportOptions>, rows = ROWS): string {
  const columns = ['body', 'Score', '+x'];
  const writer = createWriter({
    format: 'csv',
    per: 'text',
    columns,
    withheld: undefined,
    ...options,
  });
  return writer.header + rows.map((row) => writer.lines(row)).join('');
}

test('CSV keeps own columns, cites the run, and leaves formulas as text', () => {
  expect(write({}).split('\n')).toEqual([
    "\ufeffindex,id,label,score,reason,support,signs,date,author,model,model_sha256,version,backend,body,input_Score,'+x",
    `0,'@1,depressive,0.9,,soft,fatigue:present self_harm:present,2024-03-09,,undertone,abc,1.2.3,wasm,'${text},-3,"a;=1"`,
    "1,,skipped,,a repost,,,,,undertone,abc,1.2.3,wasm,RT @a: hi,'-1+1,",
    '',
  ]);
});

test('a row a sentence still has a row for a skipped record', () => {
  expect(parse(write({ per: 'sentence' }), { bom: true, columns: true })).toMatchObject([
    {
      index: '0',
      sentence: '0',
      score: '0.9',
      sentence_score: '0.8',
      signs: 'fatigue:present',
      sentence_text: "'=SUM(A1) I am tired.",
    },
    { index: '0', sentence: '1', start: '21', end: '26', sentence_text: 'Fine.' },
    { index: '1', sentence: '', label: 'skipped', sentence_score: '' },
  ]);
});

test('JSON Lines is the row, its provenance, and the own columns as they were', () => {
  expect(JSON.parse(write({ format: 'jsonl' }).split('\n')[0]!)).toEqual({
    ...{ index: 0, id: '@1', date: '2024-03-09', text, columns: ROWS[0]!.fields },
    ...outcome,
    ...provenance,
  });
});

test.each([
  ['reddit-export', /slow.week|barely/i],
  ['day-one', /Slept badly/],
  ['x-archive', /more rain/],
  ['id,text,label\n1,I am low\nand so tired\n2,Low, so tired,1\n3,So tired,0', /so tired/i],
  ['title,text,clean_text\nSo tired,I am so tired.,so tired', /so tired/i],
])('without the text, no copy of it is left from %j', async (input, words) => {
  const sources = input.includes('\n') ? file('a.csv', input) : await fixture(input);
  const held = await HeldTable.read(sources, {}, () => undefined);
  const { columns, guess, revealing } = held.description;
  const rows = held.slice(guess, 0).map((item, index) => ({ ...item, index, outcome, provenance }));
  for (const format of ['csv', 'jsonl'] as const) {
    for (const per of ['text', 'sentence'] as const) {
      expect(write({ format, per, columns }, rows)).toMatch(words);
      expect(
        write({ format, per, columns, withheld: withholding(guess.text, revealing) }, rows),
      ).not.toMatch(words);
    }
  }
});

test('mentions have one count, declined texts included, and are not counted again as signs', () => {
  const tally = new Tally();
  tally.add(outcome);
  tally.add({
    label: 'declined',
    reason: 'too-short',
    score: null,
    support: 'full',
    sentences: [],
  });
  tally.add(ROWS[1]!.outcome);
  expect(tally).toMatchObject({ analysed: 1, declined: 1, skipped: 1, mentions: 2 });
  expect(tally.signs).toEqual({ fatigue: 1 });
  expect(tally.scores.indexOf(1)).toBe(18);
});
