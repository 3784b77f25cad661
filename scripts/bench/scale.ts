import { execFileSync } from 'node:child_process';
import { table } from '../evaluate/markdown.ts';
import type { Arena } from './arena.ts';
import { timeApp } from './time-app.ts';

/** Start-up and large inputs, through the page and the command. */
export async function scale(arena: Arena, posts: string[]): Promise<string> {
  const rows: [string, number][] = [];
  const start = performance.now();
  const app = await arena.openApp();
  await timeApp(app, ['The first text of a visit.']);
  rows.push(['Page: opening it on loopback to the first answer', performance.now() - start]);

  const joined = posts.join('\n\n');
  const essay = joined.slice(-11_000);
  rows.push(['Page: 11,000 characters', await timeApp(app, [essay])]);
  const edits = Array.from({ length: 20 }, (_, count) => `Edit number ${count}. ${essay}`);
  rows.push(['Page: one sentence of those edited', await timeApp(app, edits)]);
  rows.push(['Page: 1,000,000 characters', await timeApp(app, [joined.slice(0, 1_000_000)])]);
  await app.close();

  const command = (input: string): number => {
    const started = performance.now();
    execFileSync(process.execPath, ['bin/undertone.js', 'analyze', '-'], {
      input,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    return performance.now() - started;
  };
  rows.push(['Command: one sentence, with start-up', command('The only text of a run.')]);
  const lines = posts.slice(0, 2000).map((text) => JSON.stringify({ text }));
  rows.push(['Command: 2,000 posts', command(lines.join('\n'))]);
  return table(
    ['Job', 'Time'],
    rows.map(([job, ms]) => [job, `${Math.round(ms).toLocaleString('en')} ms`]),
  );
}
