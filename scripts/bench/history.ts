import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { daily, historyCsv, type Written, WRITING } from '../../tests/fixtures/histories.ts';
import { table } from '../evaluate/markdown.ts';
import type { Arena } from './arena.ts';
import { runCommand } from './command.ts';
import { duration } from './figures.ts';

type Row = [job: string, milliseconds: number];

const FILE = '.cache/bench/history.csv';
const TEN_YEARS = 3653;
const TEXTS = Object.values(WRITING).flat();

/** Each entry has one sentence of its own, so that no cache answers for it. */
function journal(author: string, days: number): Written[] {
  return daily(author, TEXTS, days).map((row, day) => ({
    ...row,
    text: `${row.text} That was day ${day} for ${author}.`,
  }));
}

/** Ten years of daily entries in the page, and the command on a small and a large file. */
export async function history(arena: Pick<Arena, 'openApp'>): Promise<string> {
  const hundred = Array.from({ length: 100 }, (_, at) => journal(`writer${at}`, 30)).flat();
  const rows: Row[] = [
    ...(await inPage(await arena.openApp())),
    ['Command: one author of 10 posts, with start-up', command(journal('kit', 10))],
    ['Command: 100 authors of 30 posts', command(hundred)],
  ];
  return table(
    ['Job', 'Time'],
    rows.map(([job, ms]) => [job, duration(ms)]),
  );
}

async function inPage(page: Page): Promise<Row[]> {
  page.setDefaultTimeout(0);
  mkdirSync(dirname(FILE), { recursive: true });
  writeFileSync(FILE, historyCsv(journal('kit', TEN_YEARS)));
  await page.getByRole('button', { name: 'History', exact: true }).click();
  const chart = page.getByTestId('over-time');

  let start = performance.now();
  await page.getByTestId('file-input').setInputFiles(FILE);
  await page.getByRole('button', { name: /^Analyze .* records$/ }).click();
  const posts = Number(await chart.getAttribute('data-posts'));
  if (posts !== TEN_YEARS) throw new Error(`The page read ${posts} of ${TEN_YEARS} entries.`);
  const reading = performance.now() - start;

  start = performance.now();
  await page.getByLabel('Show condition signals').check();
  await page.locator('[data-condition]').first().waitFor();
  const signals = performance.now() - start;
  await page.getByLabel('Show condition signals').uncheck();

  const rows: Row[] = [
    ['Page: ten years of daily entries, from file to chart', reading],
    ['Page: their condition signals, with loading', signals],
    ['Page: charting them by day', await paint(chart.getByLabel('By', { exact: true }), 'day')],
    ['Page: choosing a day', await paint(page.getByRole('slider'), '2000')],
    [
      'Page: leaving out a year',
      await paint(chart.getByLabel('From', { exact: true }), '2016-01-01'),
    ],
  ];
  await page.close();
  return rows;
}

/** Milliseconds from a control's change to the end of the next frame. */
function paint(control: Locator, value: string): Promise<number> {
  return control.evaluate(async (element: HTMLInputElement, value) => {
    element.scrollIntoView();
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    element.value = value;
    for (const type of ['input', 'change'])
      element.dispatchEvent(new Event(type, { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, value);
}

function command(rows: Written[]): number {
  return runCommand(['history', '-', '--conditions'], historyCsv(rows)).milliseconds;
}
