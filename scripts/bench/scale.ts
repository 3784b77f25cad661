import { table } from '../evaluate/markdown.ts';
import { timeApp } from './app.ts';
import type { Arena } from './arena.ts';
import { runCommand } from './command.ts';
import { duration, whole } from './figures.ts';

/** Start-up and large inputs, through the page and the command. */
export async function scale(arena: Arena): Promise<string> {
  const app = await arena.openApp();
  await timeApp(app, ['The first text of a visit.']);
  const rows: [string, number][] = [
    [
      'Page: from opening it on loopback to the first answer',
      await app.evaluate(() => performance.now()),
    ],
  ];

  const posts = arena.texts.posts(arena.size(3000));
  const joined = posts.join('\n\n');
  const long = joined.slice(0, arena.size(1_000_000));
  rows.push(['Page: 11,000 characters', await timeApp(app, [joined.slice(-11_000)])]);
  rows.push([`Page: ${whole(long.length)} characters`, await timeApp(app, [long])]);
  const edits = [1, 2, 3].map((at) => ({ letter: 's', at }));
  rows.push(['Page: one edit in those, to paint', await timeApp(app, edits, 'painted')]);
  await app.close();

  const command = (input: string): number => runCommand(['analyze', '-'], input).milliseconds;
  rows.push(['Command: one sentence, with start-up', command('The only text of a run.')]);
  const lines = posts.slice(0, arena.size(2000)).map((text) => JSON.stringify({ text }));
  rows.push([`Command: ${whole(lines.length)} posts`, command(lines.join('\n'))]);
  return table(
    ['Job', 'Time'],
    rows.map(([job, milliseconds]) => [job, duration(milliseconds)]),
  );
}
