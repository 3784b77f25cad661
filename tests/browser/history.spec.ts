import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/build/chromium.ts';
import { daily, historyCsv, WRITING } from '../fixtures/histories.ts';
import { expectAccessible, test } from './site.ts';

// A history is never read on the GPU, and a software one only slows the page.
test.use({ launchOptions: launchOptions([]) });

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const chart = (page: Page) => page.getByTestId('over-time');
const list = (page: Page) => page.getByTestId('entries');
const signals = (page: Page) => page.locator('[data-condition]');
const askForSignals = (page: Page) => page.getByLabel('Show condition signals').check();

async function openView(page: Page, url: string) {
  await page.goto(url);
  await button(page, 'History').click();
}

async function openFile(page: Page, csv: string) {
  const file = { name: 'entries.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) };
  await page.getByTestId('file-input').setInputFiles(file);
  await button(page, /^Analyze [\d,]+ records?$/).click();
}

async function add(page: Page, date: string, text: string) {
  await page.getByRole('textbox', { name: 'Entry', exact: true }).fill(text);
  await page.getByLabel('Written on').fill(date);
  await button(page, 'Add entry').click();
}

test('the example goes from chart to sentences to a summary with no conditions', async ({
  page,
  site,
}) => {
  await openView(page, site.url);
  await button(page, 'Try an example').click();
  await expect(chart(page)).toHaveAttribute('data-posts', '36');

  await chart(page).getByLabel('By', { exact: true }).selectOption('month');
  const strip = chart(page).locator('[data-sign=sleep_disturbance]').getByRole('img');
  await strip.click({ position: { x: 5, y: 5 } });
  await expect(list(page).getByRole('heading', { level: 2 })).toHaveText(
    'Trouble with sleep · January 2025',
  );
  await list(page).getByLabel('I keep waking at four').check();
  await list(page).getByRole('slider').press('ArrowRight');
  await expect(list(page)).toContainText('I barely slept again.');

  expect(site.requests.filter((path) => path.includes('conditions'))).toEqual([]);
  await askForSignals(page);
  await expect(signals(page)).toHaveCount(9);
  await expect(signals(page).first()).toContainText(/Depression forums.*Low or empty mood/s);
  await signals(page)
    .first()
    .locator('details')
    .evaluate((all) => all.setAttribute('open', ''));
  await signals(page).first().getByRole('button').click();
  await expect(list(page)).toHaveAttribute('data-count', '5');
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  expect(printed).toMatch(/^A summary of my writing\s+36 entries.*invented/);
  expect(printed).toContain('I keep waking at four');
  expect(printed).not.toMatch(/I lie there|barely slept|forum|resembl/i);
  await page.emulateMedia({ media: 'screen' });

  await chart(page).getByLabel('From', { exact: true }).fill('2025-04-01');
  await expect(chart(page)).toHaveAttribute('data-posts', '5');
  await expect(page.getByTestId('conditions')).toContainText('needs 10 entries with a score');

  await button(page, 'Write').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toBeVisible();
});

test('an author gets the command’s numbers, over more than one window', async ({ page, site }) => {
  const texts = [...WRITING.checking, ...WRITING.plain, WRITING.low[0]!];
  const csv = historyCsv([
    ...daily('ash', WRITING.plain, 3),
    ...daily('kit', texts, 300).reverse(),
  ]);
  const command = ['bin/undertone.js', 'history', '-', '--conditions'];
  const output = execFileSync(process.execPath, command, { input: csv, stdio: 'pipe' });
  const expected = JSON.parse(String(output).split('\n')[1]!) as Record<string, unknown>;
  const numbers = (name: string, value: string) =>
    chart(page)
      .or(page.getByTestId('conditions'))
      .locator(`[data-${name}]`)
      .evaluateAll(
        (all: HTMLElement[], [name, value]) =>
          Object.fromEntries(
            all.map(({ dataset }) => [
              dataset[name]!,
              JSON.parse(dataset[value] ?? 'null') as unknown,
            ]),
          ),
        [name, value] as const,
      );

  await openView(page, site.url);
  await openFile(page, csv);
  await expect(page.getByTestId('authors').getByRole('listitem')).toHaveText([/ash/, /kit/]);
  await button(page, /^kit/).click();
  await askForSignals(page);
  await expect(signals(page)).toHaveCount(9);
  expect(await numbers('condition', 'score')).toEqual(expected.conditions);
  expect(await numbers('sign', 'entries')).toEqual(expected.signs);
  await expect(chart(page).locator('[data-score]')).toHaveAttribute(
    'data-score',
    String(expected.score),
  );

  await button(page, 'Change author').click();
  await button(page, /^ash/).click();
  await expect(chart(page)).toHaveAttribute('data-posts', '3');
  await expect(page.getByLabel('Show condition signals')).not.toBeChecked();
});

test('pasted entries get the help card, are saved as a CSV, and open again', async ({
  page,
  site,
}) => {
  const markup = '- <b>so</b> tired, and I want to kill myself';
  await openView(page, site.url);
  await add(page, '2025-03-10', markup);
  await add(page, '2025-03-09', WRITING.plain[0]!);
  await expect(list(page).getByRole('heading', { level: 3 })).toHaveText([/^9 Mar/, /^10 Mar/]);
  await expect(page.getByTestId('help-card')).toHaveAttribute('data-support', 'full');
  await expect(page.locator('[data-sign=suicidal_ideas]')).toHaveCount(0);
  await expectAccessible(page);

  // A dialog that nobody answers is dismissed, which keeps the entries.
  await button(page, 'Start again').click();
  const saved = page.waitForEvent('download');
  await button(page, 'Save as CSV').click();
  const csv = await readFile(await (await saved).path(), 'utf8');
  await button(page, 'Start again').click();

  await openFile(page, csv);
  await button(page, 'Show these entries').click();
  await expect(list(page).locator('.words')).toHaveText([markup]);
  await button(page, 'Add entries').click();
  await add(page, '2025-03-11', WRITING.plain[1]!);
  await expect(chart(page)).toHaveAttribute('data-posts', '3');
  page.once('dialog', (dialog) => void dialog.accept());
  await button(page, 'Remove').click();
  await expect(chart(page)).toHaveAttribute('data-posts', '2');
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('a condition model for another encoder is refused, and can be tried again', async ({
  page,
  site,
}) => {
  const manifest = await readFile('dist/app/models/conditions/manifest.json', 'utf8');
  site.intercept = ({ url }, response) =>
    url!.includes('conditions/manifest') &&
    Boolean(response.end(manifest.replace(/"encoder":"\w+"/, '"encoder":"0123"')));
  await openView(page, site.url);
  await openFile(page, historyCsv(daily('kit', WRITING.low, 10)));
  await askForSignals(page);
  await expect(page.getByRole('alert')).toContainText('trained on encoder 0123');
  site.intercept = undefined;
  await button(page, 'Try again').click();
  await expect(signals(page)).toHaveCount(9);
});

test.describe('once installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('condition signals work offline, though never asked for before', async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByTestId('offline')).toHaveText('Ready offline');
    site.stop();
    await openView(page, site.url);
    await button(page, 'Try an example').click();
    await askForSignals(page);
    await expect(signals(page)).toHaveCount(9);
  });
});
