import { expect, test } from 'vitest';
import { Marks } from '../../../src/app/marks/marks.svelte.ts';
import type { Answer } from '../../../src/app/result/answer.ts';

function answerFor(text: string): Answer {
  return {
    text,
    analysis: { label: 'depressive', score: 0.75, support: 'none', sentences: [] },
    model: { id: 'undertone', sha256: 'abc', reliability: {} },
    backend: 'wasm',
    milliseconds: 3,
    gpuFailure: undefined,
  };
}

test('the file has one line for each text, with its latest correction', async () => {
  const marks = new Marks();
  marks.set(answerFor('Two\nlines.'), null);
  marks.set(answerFor('Another.'), null);
  marks.set(answerFor('Two\nlines.'), 'not-depressive');
  const lines = (await marks.export().text()).split('\n');
  expect(lines).toHaveLength(3);
  expect(JSON.parse(lines[0]!)).toEqual({
    version: 1,
    text: 'Two\nlines.',
    analysis: answerFor('').analysis,
    correction: 'not-depressive',
    model: { id: 'undertone', sha256: 'abc' },
    backend: 'wasm',
  });
});

test('a mark needs downloading when it is new or changed, and not once it is removed', () => {
  const marks = new Marks();
  marks.set(answerFor('One.'), null);
  expect(marks.hasUndownloaded).toBe(true);
  marks.export();
  expect(marks.hasUndownloaded).toBe(false);
  marks.set(answerFor('One.'), 'unclear');
  expect(marks.hasUndownloaded).toBe(true);
  marks.remove('One.');
  expect(marks.hasUndownloaded).toBe(false);
});
