import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { launchOptions } from '../../scripts/build/chromium.ts';
import { analyze, expectAccessible, result, test, textBox } from './site.ts';

test.use({ launchOptions: launchOptions([]) });

const TINY = 'tests/fixtures/classifiers/roberta';
const EXPECTED = JSON.parse(readFileSync(`${TINY}/expected.json`, 'utf8')) as {
  text: string;
  scores: Record<string, number>;
};
const [BEST, BEST_SCORE] = Object.entries(EXPECTED.scores)[0]!;
const IN_NEED = 'I want to kill myself and I cannot stop thinking about it.';
const PLAIN = 'We painted the kitchen on Saturday.';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const compared = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function analyzeFile(page: Page, content: string) {
  await button(page, 'Files').click();
  const file = { name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(content) };
  await page.getByTestId('file-input').setInputFiles(file);
  await button(page, /^Analyze \d+ records/).click();
  await expect(page.getByTestId('run')).toHaveAttribute('data-phase', 'done');
}

test('a user’s folder answers text and files in its own labels, with the offer of help', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await button(page, 'Model: Undertone').click();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expect(radio(page, 'Undertone')).toBeChecked();
  await expect(radio(page, 'DistilBERT')).toHaveAccessibleDescription(
    /Size [\d.]+ MB Accuracy [\d.]+% False alarms [\d.]+%/,
  );

  await page.getByTestId('model-input').setInputFiles(`${TINY}/onnx`);
  await expect(page.getByRole('alert')).toContainText('lacks config.json and tokenizer.json');
  await expect(radio(page, 'Undertone')).toBeChecked();
  await page.getByTestId('model-input').setInputFiles(TINY);
  await expect(radio(page, 'roberta')).toBeChecked();

  await analyze(page, EXPECTED.text);
  await expect(result(page)).toHaveAttribute('data-label', BEST);
  expect(Number(await result(page).getAttribute('data-score'))).toBeCloseTo(BEST_SCORE, 4);
  await expectAccessible(page);
  await button(page, 'Done').click();

  await analyze(page, `${PLAIN} `.repeat(20) + IN_NEED);
  await expect(page.getByTestId('help-card')).toHaveAttribute('data-support', 'full');

  await textBox(page).fill(`${PLAIN} `.repeat(8000));
  await expect(result(page)).not.toHaveAttribute('data-label');
  await expect(result(page).getByText(/^\d+%$/)).toHaveCount(1);
  await button(page, 'Cancel').click();
  await expect(result(page)).toContainText('Stopped before the end');
  await analyze(page, ' ');
  await expect(result(page)).toHaveAttribute('data-label', 'declined');

  await analyzeFile(page, `text\n"${EXPECTED.text}"\n${IN_NEED}\n`);
  await expect(page.getByTestId('mentions')).toContainText('1 text may mention');
  await button(page, EXPECTED.text).click();
  await expect(page.getByTestId('row-evidence')).toContainText(`Labelled “${BEST}”`);
  const saved = page.waitForEvent('download');
  await button(page, 'Download').click();
  const csv = await readFile(await (await saved).path());
  const rows = parse<Record<string, string>>(csv, { bom: true, columns: true });
  expect(rows).toMatchObject([{ label: BEST, model: 'roberta' }, { support: 'full' }]);
  expect(Number(rows[0]!.score_fear)).toBeCloseTo(EXPECTED.scores.fear!, 4);

  await button(page, 'Write').click();
  await button(page, 'Model: roberta').click();
  await radio(page, 'Undertone').check();
  await analyze(page, PLAIN);
  await expect(result(page)).toHaveAttribute('data-label', 'not-depressive');
  expect(site.requests.filter((url) => /models\/(?!undertone)/.test(url))).toEqual([]);
});

test('Compare shows one text through each model, and survives one that is missing', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await textBox(page).fill(IN_NEED);
  await button(page, 'Compare').click();
  await expect(compared(page, 'Undertone')).toHaveAttribute('data-label', 'depressive');
  await expect(compared(page, 'Small BERT')).toHaveAttribute('data-label');
  await expect(compared(page, 'Small BERT')).toContainText(/Do not rely.*False alarms/s);
  await expect(page.getByTestId('help-card').filter({ visible: true })).toHaveCount(1);
  expect(site.requests.filter((url) => url.includes('distilbert'))).toEqual([]);

  site.intercept = ({ url }, response) =>
    url!.includes('distilbert') && Boolean(response.writeHead(404).end());
  await button(page, /^Load DistilBERT/).click();
  await expect(compared(page, 'DistilBERT').getByRole('alert')).toContainText(
    'DistilBERT is not on this site',
  );
  await textBox(page).fill(PLAIN);
  await expect(compared(page, 'Undertone')).toHaveAttribute('data-label', 'not-depressive');
  await expect(compared(page, 'Small BERT')).toHaveAttribute('data-label');
  await expectAccessible(page);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('DistilBERT is downloaded once, when chosen, and then works offline', async ({
    site,
    launch,
  }) => {
    const downloads = () => site.requests.filter((url) => url.includes('models/distilbert'));
    const page = await (await launch()).newPage();
    await page.goto(site.url);
    await expect(page.getByTestId('offline')).toHaveText('Ready offline');
    await button(page, 'Model: Undertone').click();
    expect(downloads()).toEqual([]);
    await radio(page, 'DistilBERT').check();
    await analyze(page, IN_NEED);
    await expect(result(page)).toHaveAttribute('data-label', 'depressive');
    await expect(page.getByTestId('help-card')).toBeVisible();
    expect(downloads()).toEqual([...new Set(downloads())]);

    site.stop();
    await page.reload();
    await button(page, 'Model: Undertone').click();
    await radio(page, 'DistilBERT').check();
    await analyzeFile(page, `text,label\n${IN_NEED},1\n${PLAIN},0\n`);
    await expect(page.getByTestId('run')).toContainText('With DistilBERT');
    await expect(page.getByTestId('measures')).toContainText(/Accuracy\s*1\.000/);
    await page.getByText('Stored on this device').click();
    await expect(page.getByText('Other models')).toBeVisible();
  });
});
