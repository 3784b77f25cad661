import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Seen } from '../../../scripts/data/duplicates.ts';

test('recognises a held-out post under other typography, or by one long sentence', () => {
  const seen = new Seen();
  seen.add("Thanks. I haven't been able to start the old car since the frost came in November.");
  expect(
    seen.overlaps(
      'A title : hello. i haven’t been able to start the old car since the frost came in november',
    ),
  ).toBe(true);
  expect(seen.overlaps('Thanks. The new car starts at once.')).toBe(false);
});

test.each(readdirSync('data/labels'))('data/labels/%s holds offsets and no text', (name) => {
  const strings = readFileSync(`data/labels/${name}`, 'utf8').match(/"[^"]*"/g)!;
  expect([...new Set(strings)].filter((each) => /\s/.test(each))).toEqual(
    ['"Text data"'].filter((each) => strings.includes(each)),
  );
});
