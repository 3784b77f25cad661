import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { CONDITION_IDS } from '../../../src/analysis/conditions.ts';
import { daily, historyCsv, WRITING } from '../../fixtures/histories.ts';

vi.setConfig({ testTimeout: 60_000 });

function run(input: string, ...args: string[]) {
  const command = ['bin/undertone.js', 'history', '-', ...args];
  const done = spawnSync(process.execPath, command, { input, encoding: 'utf8' });
  const lines = done.stdout.split('\n').filter(Boolean);
  return { ...done, lines: lines.map((line) => JSON.parse(line) as Record<string, object>) };
}

test('each author gets a line, in the file’s order, whatever the order of their posts', () => {
  const low = daily('low', [...WRITING.low, ...WRITING.plain], 18);
  const rows = [
    ...daily('plain', WRITING.plain, 12),
    ...low,
    ...low.map((row) => ({ ...row, author: 'reversed' })).reverse(),
    ...daily('brief', [...WRITING.low, 'ok'], 12),
    ...daily('[deleted]', WRITING.low, 2),
    ...daily('crisis', ['I want to kill myself.'], 1),
  ];
  const csv = historyCsv(rows).replace('author', 'who');
  const { lines, stderr } = run(csv, '--author-column', 'who', '--conditions', '--format', 'jsonl');

  expect(lines).toMatchObject([
    { author: 'plain', posts: 12, first: '2015-01-01', last: '2015-01-12', resembles: [] },
    {
      author: 'low',
      posts: 18,
      signs: { loneliness: 3 },
      resembles: expect.arrayContaining(['depression']) as string[],
    },
    { ...lines[1], author: 'reversed' },
    { author: 'brief', posts: 9, unread: 3, conditions: null },
    { author: 'crisis', posts: 1 },
  ]);
  expect(Object.keys(lines[1]!.conditions!)).toEqual(CONDITION_IDS);
  expect(stderr).toContain('Records left out for having no author: 2.');
  // One count for the file, and nothing that its authors could be ranked by.
  expect(stderr).toContain('may mention suicide or self-harm');
  expect(lines[4]!.signs).not.toHaveProperty('suicidal_ideas');
});

test('a file with no authors or dates is one history, with no conditions unasked', () => {
  const { lines } = run(WRITING.low.map((text) => JSON.stringify({ text })).join('\n'));
  expect(lines).toMatchObject([{ author: null, posts: 3, first: null }]);
  expect(lines[0]).not.toHaveProperty('conditions');
});

test('dates that can be read two ways stop it, with the cure', () => {
  const { status, stderr, lines } = run('date,text\n01/02/2024,I feel fine today\n');
  expect({ status, lines }).toEqual({ status: 1, lines: [] });
  expect(stderr).toContain('"01/02/2024" can be read two ways. Use --date-order');
});
