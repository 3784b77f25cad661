import { expect, test } from 'vitest';
import { Draft } from '../../../src/app/editor/draft.svelte.ts';
import { EXAMPLES } from '../../../src/app/editor/examples.ts';

test('the user’s text outlasts clearing twice and trying examples', () => {
  const box = { text: 'My own words.' };
  const draft = new Draft(box);
  for (const text of ['', '', EXAMPLES[0].text, EXAMPLES[1].text, '']) draft.replace(text);
  draft.restore();
  expect(box.text).toBe('My own words.');
  expect(draft.canRestore).toBe(false);
});

test('restoring keeps what was written since', () => {
  const box = { text: 'First.' };
  const draft = new Draft(box);
  draft.replace('');
  box.text = 'Second.';
  draft.restore();
  expect(box.text).toBe('First.');
  draft.restore();
  expect(box.text).toBe('Second.');
});
