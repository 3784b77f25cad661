import { expect, test } from 'vitest';
import type { Support } from '../../../src/analysis/analysis.ts';
import type { Finished } from '../../../src/app/batch/batch-run.svelte.ts';
import { select, type Selection } from '../../../src/app/batch/selection.ts';
import { check, errorsAt, guessPositives, labelOf } from '../../../src/app/batch/truth.ts';

const SCORES: [number | null, Support][] = [
  [0.2, 'soft'],
  [null, 'none'],
  [0.9, 'full'],
  [0.6, 'none'],
];
const ROWS = SCORES.map(([score, support], index): Finished => ({
  index,
  record: { text: '' },
  outcome:
    score === null
      ? { label: 'skipped', reason: 'a repost' }
      : { label: score > 0.5 ? 'depressive' : 'not-depressive', score, support, sentences: [] },
  signs: index === 3 ? ['fatigue'] : [],
  backend: 'wasm',
}));

test.each<[Partial<Selection>, number[]]>([
  [{ order: 'highest' }, [2, 3, 0, 1]],
  [{ order: 'lowest' }, [0, 3, 2, 1]],
  [{ label: 'depressive', order: 'lowest' }, [3, 2]],
  [{ sign: 'fatigue' }, [3]],
  // Mentions are filtered and never ranked.
  [{ onlyMentions: true, order: 'highest' }, [0, 2]],
])('the table with %j shows rows %j', (selection, indexes) => {
  const shown = select(ROWS, { order: 'file', onlyMentions: false, ...selection });
  expect(shown.map(({ index }) => index)).toEqual(indexes);
});

test('rows with no score or no label are left out of a check', () => {
  const labels = ['1.0', '1', 'NA', ' Not depressed'].map(labelOf);
  expect(guessPositives(labels)).toEqual(['1']);
  const checked = check(ROWS, labels, ['1']);
  expect(checked).toMatchObject([
    { score: 0.2, positive: true },
    { score: 0.6, positive: false },
  ]);
  expect(errorsAt(checked, 0.2)).toEqual([ROWS[3]]);
  expect(errorsAt(checked, 0.7)).toEqual([ROWS[0]]);
});
