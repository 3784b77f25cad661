import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clean } from '../../../src/analysis/clean.ts';
import { splitSentences } from '../../../src/analysis/sentences.ts';
import { windows } from '../../../src/analysis/windows.ts';

const split = (text: string) =>
  splitSentences(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ["i am tired. i can't sleep.", ['i am tired.', "i can't sleep."]],
  ['Why me?! No idea', ['Why me?!', 'No idea']],
  ['She said "go home." So I did.', ['She said "go home."', 'So I did.']],
  ["It's too much.I can't", ["It's too much.", "I can't"]],
  ['Dr. Rao saw me at 9 a.m. on Monday.', ['Dr. Rao saw me at 9 a.m. on Monday.']],
  ['It costs 3.50 at example.com today', ['It costs 3.50 at example.com today']],
  ["I just... don't care... Anyway", ["I just... don't care...", 'Anyway']],
  ['1. Buy milk\n2. Call mum', ['1. Buy milk', '2. Call mum']],
  ['bad day\r\nworse night\r\n\r\n😞 yes', ['bad day', 'worse night', '😞 yes']],
  [' \n\t ', []],
])('splits %j', (text, sentences) => {
  expect(split(text)).toEqual(sentences);
});

test.each(['\n', '\r\n'])('keeps a sentence whole across a wrapped line that ends in %j', (end) => {
  const text = `I have thought about it for a long while now and I really do not${end}want to move.`;
  expect(split(text)).toEqual([text]);
});

test('puts every visible character in exactly one sentence', () => {
  const unit = fc.constantFrom(...'ab I.!?…"\n\r\t😞'.match(/./gsu)!, 'Dr.', '1.', '...');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80 }), (text) => {
      const sentences = split(text);
      expect(sentences.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      for (const sentence of sentences) expect(sentence).toMatch(/^\S(.*\S)?$/su);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('reads typography and markup as plain text', () => {
  expect(clean('I **don’t**\u00a0“ﬁt” &amp; see https://example.com/a?b 😞!!!!!')).toBe(
    'I don\'t "fit" & see !!!',
  );
});

test('windows stay in the limit, and hold every run of eight tokens whole', () => {
  fc.assert(
    fc.property(fc.integer({ min: 8, max: 900 }), (length) => {
      const parts = windows([...Array(length).keys()], 95);
      expect(Math.max(...parts.map((part) => part.length))).toBeLessThanOrEqual(95);
      const starts = new Set(parts.flatMap((part) => part.slice(0, part.length - 7)));
      expect(starts.size).toBe(length - 7);
    }),
    { seed: 1, numRuns: 300 },
  );
});
