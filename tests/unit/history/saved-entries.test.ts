import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asWritten, entriesCsv } from '../../../src/files/saved-entries.ts';
import type { Source } from '../../../src/files/source.ts';
import { FIXTURES } from '../../fixtures/build.ts';
import { file, fixture, read } from '../files/reading.ts';

const ENTRIES = [
  { date: '2025-03-09', text: '- slept badly\n- skipped lunch, again' },
  { date: '2025-03-10T21:14:05Z', text: 'She said "don’t" at the café.' },
  { text: 'An entry with no date.' },
];

async function reopen(sources: Source[] | Promise<Source[]>) {
  return (await read(sources)).map((record) =>
    'text' in record ? { ...record, text: asWritten(record.text) } : record,
  );
}

test('entries that the first release saved still open, and are still saved so', async () => {
  expect(await reopen(fixture('saved-entries.csv'))).toEqual(ENTRIES);
  expect(entriesCsv(ENTRIES)).toBe(readFileSync(`${FIXTURES}/saved-entries.csv`, 'utf8'));
});

test.each([
  '=1+1',
  '@sam hello',
  '+ more',
  'a;b;c\nd;e;f',
  "'Tis late",
  'date,text',
  '**so** > 😀',
])('a lone entry %j comes back as it was written, and is no formula meanwhile', async (text) => {
  const entries = [{ date: '2025-01-02', text }];
  const csv = entriesCsv(entries);
  expect(csv).not.toMatch(/,"?[-=+@]/);
  expect(await reopen(file('entries.csv', csv))).toEqual(entries);
});
