import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { SHIPPED_MODEL } from '../../scripts/data/paths.ts';
import { Analyzer } from '../../src/analysis/analyzer.ts';
import { auc } from '../../src/analysis/metrics.ts';
import { loadModel, readManifest } from '../../src/engine/node.ts';
import { filesIn, FIXTURES, shortCsv, shortRows, workbook, zip } from '../fixtures/build.ts';
import { test } from './site.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const choice = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const preview = (page: Page) => page.getByTestId('preview');
const run = (page: Page) => page.getByTestId('run');
const rows = (page: Page, table = 'records') => page.getByTestId(table).locator('tr[data-label]');
const finished = async (page: Page) => Number(await run(page).getAttribute('data-finished'));

async function openView(page: Page, url: string) {
  await page.goto(url);
  await button(page, 'Files').click();
  await expect(page.getByTestId('drop-zone')).toBeVisible();
}

async function drop(page: Page, name: string, content: string | Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(content).toString('base64')] as const,
  );
  await page
    .getByRole('heading', { name: 'Analyze a file' })
    .dispatchEvent('drop', { dataTransfer });
}

async function start(page: Page, until = 'done') {
  await page.getByRole('button', { name: /^Analyze [\d,]+ record/ }).click();
  await expect(run(page)).toHaveAttribute('data-phase', until);
}

async function download(page: Page) {
  const saved = page.waitForEvent('download');
  await button(page, 'Download').click();
  return readFile(await (await saved).path(), 'utf8');
}

async function downloadCsv(page: Page) {
  return parse<Record<string, string>>(await download(page), { bom: true, columns: true });
}

async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

function leavingIsQuestioned(page: Page) {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
}

test('a file goes from drop to export, and nothing is sent', async ({ page, context, site }) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.setViewportSize({ width: 360, height: 740 });
  await openView(page, site.url);
  await expectAccessible(page);
  await drop(page, 'survey.csv', await readFile(`${FIXTURES}/survey-windows.csv`));
  await expect(preview(page)).toContainText('I don’t enjoy anything');
  await expect(page.getByRole('checkbox', { name: 'Text', exact: true })).toBeChecked();
  await expect(choice(page, 'Date')).toHaveValue('Date');
  await choice(page, 'Author').selectOption('Label');
  await expectAccessible(page);
  await start(page);

  const exported = await downloadCsv(page);
  const texts = exported.map((row) => row.Text!.replace(/^'/, ''));
  const expected = await new Analyzer(await loadModel(SHIPPED_MODEL)).analyze(texts);
  expect(exported.map(({ label }) => label)).toEqual(expected.map(({ label }) => label));
  expected.forEach(({ score }, at) =>
    expect(Number(exported[at]!.score)).toBeCloseTo(score ?? 0, 9),
  );
  const model_sha256 = (await readManifest(SHIPPED_MODEL)).files.weights.sha256;
  expect(exported).toMatchObject([
    {
      id: '007',
      date: '2024-03-09',
      author: '1',
      input_Author: 'ash',
      model_sha256,
      backend: 'wasm',
    },
    { id: '008', Text: 'We met at the café.\nShe said "see you soon".' },
    { id: '009', Text: "'=1+1 is all I could manage today" },
    { id: '010', label: 'declined', reason: 'empty', score: '' },
    { id: '011' },
  ]);

  const bins = await page.getByTestId('score-chart').getByRole('listitem').allTextContents();
  expect(bins.reduce((sum, bin) => sum + parseInt(bin.split(':')[1]!), 0)).toBe(4);

  await choice(page, 'Format').selectOption('JSON Lines');
  await choice(page, 'One row for each').selectOption('sentence');
  await page.getByRole('checkbox', { name: 'Include the text' }).uncheck();
  const lines = await download(page);
  expect(lines.trimEnd().split('\n')).toHaveLength(6);
  expect(lines).not.toContain('tomatoes');

  await page
    .getByTestId('records')
    .getByRole('button', { name: /We met/ })
    .click();
  await expect(page.getByTestId('row-evidence').getByTestId('passage')).toContainText(
    'see you soon',
  );
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(page.getByTestId('records').getByRole('button', { name: /We met/ })).toBeFocused();
  expect(requests.filter((request) => !request.startsWith(`GET ${site.url}`))).toEqual([]);
});

test('true labels give measures, a matrix and errors that follow the threshold', async ({
  page,
  site,
}) => {
  await openView(page, site.url);
  await page.getByTestId('file-input').setInputFiles(`${FIXTURES}/survey.csv`);
  await start(page);
  const outcomes = (await downloadCsv(page))
    .filter(({ score }) => score)
    .map((row) => ({ score: Number(row.score), positive: row.input_label === '1' }));
  await expect(page.getByRole('row', { name: /^AUC/ })).toContainText(auc(outcomes).toFixed(3));

  for (const threshold of [0.01, 0.5, 0.99]) {
    await page.getByRole('slider', { name: 'Threshold' }).fill(String(threshold));
    const cell = (positive: boolean, passes: boolean) =>
      outcomes.filter((each) => each.positive === positive && each.score >= threshold === passes)
        .length;
    const cells = [cell(true, true), cell(true, false), cell(false, true), cell(false, false)];
    await expect(page.getByTestId('confusion').getByRole('cell')).toHaveText(cells.map(String));
    await expect(rows(page, 'errors')).toHaveCount(cells[1]! + cells[2]!);
  }
});

test('a run outlives a crash, a pause and a cancel, and then ends with every row', async ({
  page,
  site,
}) => {
  const TOTAL = 1500;
  await openView(page, site.url);
  await drop(page, 'parcels.csv', shortCsv(TOTAL));
  await expect(preview(page)).toBeVisible();
  const before = page.workers();
  await start(page, 'running');
  await expect(run(page)).toContainText(/a second, about .* left/);
  await button(page, 'Pause').click();
  const paused = await finished(page);
  expect(await leavingIsQuestioned(page)).toBe(true);
  const victim = page.workers().find((worker) => !before.includes(worker))!;
  const died = victim.waitForEvent('close');
  await victim.evaluate("setTimeout(() => { throw new Error('out of memory') })");
  await died;
  expect(await finished(page)).toBe(paused);

  await button(page, 'Resume').click();
  await button(page, 'Cancel').click();
  expect(await leavingIsQuestioned(page)).toBe(false);
  const partial = await downloadCsv(page);
  const scored = partial.filter(({ score }) => score);
  expect([partial.length, scored.length]).toEqual([TOTAL, await finished(page)]);
  expect(scored.length).toBeGreaterThanOrEqual(paused);
  expect(partial.at(-1)).toMatchObject({ label: 'skipped', score: '' });

  await button(page, 'Analyze the rest').click();
  await expect(run(page)).toHaveAttribute('data-phase', 'done');
  const whole = await downloadCsv(page);
  expect(whole.filter(({ score }) => score).map(({ id }) => id)).toEqual(
    shortRows(TOTAL)
      .slice(1)
      .map(([id]) => id),
  );
  expect(whole).toEqual(expect.arrayContaining(scored.slice(0, 20)));

  expect(await rows(page).count()).toBeLessThan(30);
  await page
    .getByTestId('records')
    .locator('.scroller')
    .evaluate((box) => box.scrollTo(0, 1e9));
  await expect(rows(page).last()).toContainText(`Parcel ${TOTAL - 1} left`);
  await choice(page, 'Order').selectOption('Highest score');
  const top = Math.max(...whole.map(({ score }) => Number(score)));
  await expect(rows(page).first()).toHaveAttribute('data-score', String(top));
  await choice(page, 'Result').selectOption('Skipped');
  await expect(rows(page)).toHaveCount(0);
});

test('signs filter rows, and mentions of suicide get one count and a filter, but no ranking', async ({
  page,
  site,
}) => {
  await openView(page, site.url);
  await drop(
    page,
    'a.json',
    JSON.stringify([
      'The bus leaves at nine.',
      'I feel hopeless and exhausted, and I cannot sleep.',
      'I want to kill myself.',
      'I think about suicide every day.',
    ]),
  );
  await start(page);
  const exported = await downloadCsv(page);
  const sign = /(\w+):present/.exec(exported[1]!.signs!)![1]!;
  const showing = exported.filter(({ signs }) => signs!.includes(`${sign}:present`));
  await choice(page, 'Sign').selectOption(sign);
  await expect(rows(page)).toHaveCount(showing.length);
  await expect(page.getByTestId('sign-chart').getByRole('listitem').first()).toBeVisible();
  await expect(page.getByTestId('sign-chart')).not.toContainText('suicide');
  await choice(page, 'Sign').selectOption('Any');

  const mentions = exported.filter(({ support }) => support !== 'none');
  await expect(page.getByTestId('mentions')).toContainText(`${mentions.length} texts may mention`);
  await expect(page.getByTestId('mentions')).toContainText('nobody is alerted');
  await choice(page, 'Order').selectOption('Highest score');
  await page.getByRole('checkbox', { name: /Only mentions/ }).check();
  await expect(choice(page, 'Order')).toBeDisabled();
  await expect(rows(page)).toContainText(mentions.map(({ text }) => text!));
  await rows(page).last().getByRole('button').click();
  await expect(page.getByTestId('row-evidence')).toBeVisible();
  await expect(page.getByTestId('help-card')).toHaveCount(0);
});

test('ZIPs, workbooks and folders open under the strict policy, and a bad file says why', async ({
  page,
  site,
}) => {
  await openView(page, site.url);
  await page.getByTestId('folder-input').setInputFiles(`${FIXTURES}/notes`);
  await expect(preview(page)).toContainText('Notes, 4 records');
  // Only the browser itself can make a drop that holds a folder.
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve(FIXTURES, 'x-archive')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  }
  await expect(preview(page)).toContainText('X archive, 4 records');
  await drop(page, 'journal.zip', await zip(filesIn('day-one')));
  await expect(preview(page)).toContainText('Slept badly. Again!');
  // Large enough that the library would want a worker of its own.
  await drop(
    page,
    'a.xlsx',
    await workbook({ Small: [['text'], ['<b>Not</b> bold']], Large: shortRows(9000) }),
  );
  await expect(preview(page)).toContainText('Excel, 9,000 records');
  await choice(page, 'Sheet').selectOption('Small');
  await expect(preview(page)).toContainText('<b>Not</b> bold');
  await drop(page, 'old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await expect(page.getByRole('alert')).toContainText('Save it as .xlsx');
});

test('an ambiguous date is asked about, and a forced GPU is named in the export', async ({
  page,
  site,
}) => {
  await openView(page, `${site.url}?backend=webgpu`);
  await drop(page, 'a.csv', 'date,text\n01/02/2024,We painted the kitchen.');
  await expect(button(page, 'Analyze 1 record')).toBeDisabled();
  await page.getByRole('radio', { name: 'Day first' }).check();
  await start(page);
  expect(await downloadCsv(page)).toMatchObject([{ date: '2024-02-01', backend: 'webgpu' }]);
});

test('a model that cannot load keeps the file, and the run can be tried again', async ({
  page,
  site,
}) => {
  site.intercept = (request, response) =>
    request.url!.includes('/models/') && Boolean(response.writeHead(404).end());
  await openView(page, site.url);
  await drop(page, 'a.csv', shortCsv(3));
  await start(page, 'failed');
  await expect(run(page).getByRole('alert')).toContainText('manifest.json is missing');
  site.intercept = undefined;
  await button(page, 'Analyze the rest').click();
  await expect(rows(page)).toHaveCount(3);

  page.once('dialog', (dialog) => void dialog.dismiss());
  await button(page, 'Open another file').click();
  await expect(rows(page)).toHaveCount(3);
});
