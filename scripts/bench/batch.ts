import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { shortCsv } from '../../tests/fixtures/build.ts';
import { table } from '../evaluate/markdown.ts';
import { watchTasks } from './app.ts';
import { type Arena, BENCH_FOLDER } from './arena.ts';
import { runCommand } from './command.ts';
import { duration, longestTask, whole } from './figures.ts';
import { importers } from './importers.ts';

const BARS = { megabytes: 1000, tenTimesTheRows: 11 };
const ROWS_FILE = `${BENCH_FOLDER}/rows.csv`;
const SAMPLE_EVERY_MS = 1000;

/** So that the command's largest input takes seconds, it repeats these many different rows. */
const COMMAND_TEXTS = 2000;

/** A file of short rows against a tenth of it, in the page, the command and the readers. */
export async function batch(arena: Arena): Promise<string> {
  const rows = arena.size(100_000);
  const [small, large] = [await inPage(arena, rows / 10), await inPage(arena, rows)];
  const ratio = large.reading / small.reading;
  const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');
  return [
    table(
      ['Rows in the page', 'Drop to finish', 'Export', 'Peak memory of the tab', 'Longest task'],
      [small, large].map((run) => [
        whole(run.rows),
        duration(run.reading),
        duration(run.exporting),
        whole(run.megabytes, 'MB'),
        longestTask(run.longestTask),
      ]),
    ),
    `Ten times the rows take ${ratio.toFixed(1)} times as long (at most ${BARS.tenTimesTheRows}: ${verdict(ratio <= BARS.tenTimesTheRows)}). The bar for memory is ${whole(BARS.megabytes)} MB: ${verdict(large.megabytes < BARS.megabytes)}.`,
    table(
      ['Rows through the command', 'Peak memory'],
      [rows, 4 * rows].map((count) => [whole(count), whole(commandMegabytes(count), 'MB')]),
    ),
    await importers(rows / 5),
  ].join('\n\n');
}

export async function inPage(
  arena: Arena,
  rows: number,
): Promise<Record<'rows' | 'reading' | 'exporting' | 'megabytes' | 'longestTask', number>> {
  const page = await arena.openApp();
  await page.getByRole('button', { name: 'Files', exact: true }).click();
  await page.getByTestId('drop-zone').waitFor();
  const longest = await watchTasks(page);
  const stopWatching = await watchMemory(arena.browser);

  // From disk, or Playwright's own decoding of it would be the longest task.
  writeFileSync(ROWS_FILE, shortCsv(rows));
  const start = performance.now();
  await page.getByTestId('file-input').setInputFiles(ROWS_FILE);
  await page.getByRole('button', { name: /^Analyze .* records$/ }).click();
  const run = page.locator('[data-phase=done], [data-phase=failed]');
  const finished = Number(await run.getAttribute('data-finished'));
  if (finished !== rows) throw new Error(`The page finished ${finished} of ${rows} rows.`);
  const done = performance.now();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  await saved;
  const exporting = performance.now() - done;
  await page.getByRole('combobox', { name: 'Order' }).selectOption('highest');

  const megabytes = await stopWatching();
  const result = {
    rows,
    reading: done - start,
    exporting,
    megabytes,
    longestTask: await longest(),
  };
  await page.close();
  return result;
}

/** The peak resident memory of the largest renderer, which holds a tab and its workers. */
async function watchMemory(browser: Browser): Promise<() => Promise<number>> {
  const session = await browser.newBrowserCDPSession();
  let isWatching = true;
  let peak = 0;
  const watching = (async () => {
    while (isWatching) {
      await setTimeout(SAMPLE_EVERY_MS);
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
      const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
      peak = Math.max(peak, ...kibibytes.split('\n').map(Number));
    }
  })();
  return async () => {
    isWatching = false;
    await watching;
    return (peak * 1024) / 1e6;
  };
}

function commandMegabytes(rows: number): number {
  const [header, ...lines] = shortCsv(COMMAND_TEXTS).trimEnd().split('\n');
  const input = [header, ...Array.from({ length: rows }, (_, at) => lines[at % lines.length])].join(
    '\n',
  );
  const { stderr, megabytes } = runCommand(['analyze', '-'], input);
  if (!stderr.includes(`${rows} analysed`)) throw new Error(stderr);
  return megabytes;
}
