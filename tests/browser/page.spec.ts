import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { MAX_TEXT_LENGTH } from '../../src/analysis/analysis.ts';
import { analyze, result, type Site, test, textBox } from './site.ts';

// Invented, and plain enough that any good model agrees.
const LOW_SENTENCE = 'I have been so depressed and hopeless for months, and I hate myself.';
const PLAIN_SENTENCE = 'The bus leaves at nine.';
const LOW = `${PLAIN_SENTENCE} ${LOW_SENTENCE} I cannot sleep at night.`;
const PLAIN = 'We planted tomatoes on Saturday. The shop had sold out of basil, so we bought mint.';
const OWN_CRISIS = 'I want to kill myself. I think about suicide every day.';
const FRIEND_CRISIS = 'My friend told me that she is suicidal. She wants to kill herself.';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const passage = (page: Page) => page.getByTestId('passage');
const helpCard = (page: Page) => page.getByTestId('help-card');

/** Each differs from the rest, so that the engine's cache is no help. */
function manySentences(count: number): string {
  return Array.from({ length: count }, (_, i) => `Parcel ${i} left the depot by van.`).join('\n');
}

function withholdModel(site: Site): void {
  site.intercept = (request, response) => {
    const isModel = request.url!.includes('/models/');
    if (isModel) response.writeHead(404).end();
    return isModel;
  };
}

/** Holds back the model until the function that it returns is called. */
function delayModel(site: Site): () => void {
  const waiting: (() => void)[] = [];
  site.intercept = (request, response) => {
    const isWeights = /\/models\/.*weights/.test(request.url!);
    const location = request.url!.split('/').at(-1)!;
    if (isWeights) waiting.push(() => response.writeHead(307, { location }).end());
    return isWeights;
  };
  return () => {
    delete site.intercept;
    for (const answer of waiting) answer();
  };
}

function leavingIsQuestioned(page: Page): Promise<boolean> {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
}

test.describe('the answer', () => {
  test.beforeEach(({ page, site }) => page.goto(site.url));

  test('has a label, a confidence, a time and a backend', async ({ page }) => {
    await expect(result(page)).toHaveCount(1);
    await expect(result(page)).not.toHaveAttribute('data-label');
    await analyze(page, LOW);
    await expect(result(page)).toHaveAttribute('data-label', 'depressive');
    await expect(result(page)).toHaveAttribute('data-backend', 'wasm');
    expect(Number(await result(page).getAttribute('data-score'))).toBeGreaterThan(0.5);
    await expect(result(page)).toContainText(/Reads as depressive language\s+\d\d% confidence/);
    await expect(result(page)).toContainText(/Took .*s on this device, with WebAssembly/);
    await expect(page.getByRole('button', { name: /analyze|clear/i })).toHaveCount(2);

    await analyze(page, PLAIN);
    await expect(result(page)).toHaveAttribute('data-label', 'not-depressive');
    await expect(result(page)).toContainText('This tool misses things');
    await expect(page.getByTestId('signs')).toContainText('reason enough to talk to someone');
  });

  test('follows typing, and never claims to be for a text that has changed', async ({ page }) => {
    await textBox(page).pressSequentially(LOW_SENTENCE);
    await expect(result(page)).toHaveAttribute('data-label', 'depressive');
    await expect(page.getByRole('status')).toHaveText(/^Reads as depressive language\./);

    const justAfter = await textBox(page).evaluate(async (box: HTMLTextAreaElement, text) => {
      box.value = text;
      box.dispatchEvent(new Event('input', { bubbles: true }));
      await Promise.resolve();
      const { dataset, innerText } = document.querySelector<HTMLElement>('[data-testid=result]')!;
      return { data: { ...dataset }, innerText };
    }, PLAIN);
    expect(justAfter.data).toEqual({ testid: 'result' });
    expect(justAfter.innerText).toContain('Reads as depressive language');
    await expect(result(page)).toHaveAttribute('data-label', 'not-depressive');
  });

  test('can be asked for by keyboard, and is declined in plain words', async ({ page }) => {
    await textBox(page).press('Control+Enter');
    await expect(result(page)).toHaveAttribute('data-label', 'declined');
    await expect(result(page)).not.toHaveAttribute('data-score');
    await expect(result(page)).toContainText('The box is empty');
    await expect(textBox(page)).toHaveValue('');

    await analyze(page, 'Hello');
    await expect(result(page)).toContainText('Too short');
    await analyze(page, 'Вчера мы ходили в парк и долго гуляли вдоль реки, а потом пили чай.');
    await expect(result(page)).toContainText('does not look like English');
  });

  test('is declined past the limit, and the text is not cut', async ({ page }) => {
    await analyze(page, 'word '.repeat(MAX_TEXT_LENGTH / 5 + 1));
    await expect(result(page)).toContainText('Too long');
    const length = await textBox(page).evaluate((box: HTMLTextAreaElement) => box.value.length);
    expect(length).toBe(MAX_TEXT_LENGTH + 5);
  });

  test('goes with Clear, which can be taken back, as can an example', async ({ page }) => {
    await analyze(page, PLAIN);
    await button(page, 'Clear').click();
    await expect(textBox(page)).toHaveValue('');
    await expect(result(page)).not.toHaveAttribute('data-label');
    await expect(passage(page)).toHaveCount(0);

    await button(page, 'Low for weeks').click();
    await expect(result(page)).toHaveAttribute('data-label', 'depressive');
    await button(page, 'Restore mine').click();
    await expect(textBox(page)).toHaveValue(PLAIN);
    await expect(result(page)).toHaveAttribute('data-label', 'not-depressive');
  });

  test('can be cancelled or overtaken, with no error', async ({ page }) => {
    await textBox(page).fill(manySentences(30_000).replaceAll('\n', ' '));
    await expect(page.getByRole('progressbar', { name: 'Reading' })).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(result(page)).toContainText('Stopped');
    await expect(result(page)).not.toHaveAttribute('data-label');

    await button(page, 'Analyze').click();
    await expect(button(page, 'Cancel')).toBeVisible();
    await textBox(page).fill(LOW);
    await expect(result(page)).toHaveAttribute('data-label', 'depressive');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test.describe('the model', () => {
  test('shows its download, and reads what was written meanwhile', async ({ page, site }) => {
    const release = delayModel(site);
    await page.goto(site.url);
    await textBox(page).fill(LOW);
    await expect(result(page)).toContainText(/[\d.]+ of [\d.]+ MB/);
    await expect(result(page)).not.toHaveAttribute('data-label');
    release();
    await expect(result(page)).toHaveAttribute('data-label', 'depressive');
    await expect(page.getByRole('progressbar')).toHaveCount(0);
  });

  test('fails with one message, and can be tried again', async ({ page, site }) => {
    withholdModel(site);
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toContainText('manifest.json');
    await textBox(page).fill(LOW);
    await button(page, 'Analyze').click();
    await expect(page.getByRole('alert')).toHaveCount(1);

    await button(page, 'Try again').click();
    await expect(page.getByRole('alert')).toHaveCount(1);
    delete site.intercept;
    await button(page, 'Try again').click();
    await expect(result(page)).toHaveAttribute('data-label', 'depressive');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(textBox(page)).toHaveValue(LOW);
  });
});

test.describe('the evidence', () => {
  test.beforeEach(({ page, site }) => page.goto(site.url));

  test('highlights sentences, and links each sign to its own', async ({ page }) => {
    await analyze(page, LOW);
    expect(await passage(page).textContent()).toBe(LOW);
    const highlighted = await passage(page).locator('mark').allTextContents();
    expect(highlighted).toContain(LOW_SENTENCE);
    expect(highlighted).not.toContain(PLAIN_SENTENCE);

    const sleep = page.locator('[data-sign=sleep_disturbance][data-status=present]');
    await expect(sleep).toContainText(/Trouble with sleep\s+(In .*test|Reliability not measured)/);
    await sleep.getByRole('button', { name: 'Show sentence 3' }).click();
    await expect(passage(page).getByText('I cannot sleep at night.')).toBeFocused();
    await button(page, 'Back to signs').click();
    await expect(sleep.getByRole('button', { name: 'Show sentence 3' })).toBeFocused();
  });

  test('sets someone else’s signs apart', async ({ page }) => {
    await analyze(page, 'My brother is very depressed. He cannot sleep at night.');
    const signs = page.getByTestId('signs');
    await expect(signs.getByRole('heading', { name: 'Someone else’s' })).toBeVisible();
    await expect(signs.locator('[data-status=present]')).toHaveCount(0);
  });

  test('shows markup as text', async ({ page }) => {
    const text =
      'I wrote <b>this</b> today.\n\n<img src=x onerror="alert(1)"> &amp;  then I left 😀.';
    await analyze(page, text);
    expect(await passage(page).textContent()).toBe(text);
    await expect(passage(page).locator('b, img')).toHaveCount(0);
  });

  test('of a long text is paged, with every sentence in reach', async ({ page }) => {
    await analyze(page, `${`${PLAIN_SENTENCE} `.repeat(20_000)}${LOW_SENTENCE} The end is here.`);
    expect(await page.locator('body *').count()).toBeLessThan(1000);
    await expect(passage(page)).not.toContainText(LOW_SENTENCE);
    await button(page, 'Next highlight').click();
    await expect(passage(page).locator('[aria-current]')).toHaveText(LOW_SENTENCE);

    const number = page.getByRole('spinbutton');
    await number.fill('1');
    await number.press('Enter');
    await expect(passage(page)).not.toContainText(LOW_SENTENCE);
    await button(page, 'Next page').click();
    await expect(number).toHaveValue('2');
    await button(page, 'Show sentence 20,001').first().click();
    await expect(passage(page).getByText(LOW_SENTENCE)).toBeFocused();
  });
});

test.describe('help', () => {
  test.use({ timezoneId: 'Europe/London', locale: 'en-US' });

  test('comes as a card that fits the words', async ({ page, site }) => {
    await page.goto(site.url);
    await analyze(page, OWN_CRISIS);
    await expect(helpCard(page)).toHaveAttribute('data-support', 'full');
    await expect(helpCard(page)).toContainText(/Nobody is reading.*nobody is alerted/);
    await expect(helpCard(page).getByRole('link', { name: 'Call 116 123' })).toBeVisible();
    await helpCard(page).getByLabel('Country').selectOption('Australia');
    await expect(page.getByRole('link', { name: 'Call 13 11 14' })).toHaveCount(2);

    await analyze(page, FRIEND_CRISIS);
    await expect(helpCard(page)).toHaveAttribute('data-support', 'soft');
    await analyze(page, 'suicidal');
    await expect(result(page)).toHaveAttribute('data-label', 'declined');
    await expect(helpCard(page)).toBeVisible();
    await analyze(page, PLAIN);
    await expect(helpCard(page)).toHaveCount(0);
  });

  test('is in view on a phone after Analyze', async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(site.url);
    await analyze(page, OWN_CRISIS);
    await expect(helpCard(page).getByRole('link', { name: 'Call 116 123' })).toBeInViewport();
    await result(page).scrollIntoViewIfNeeded();
    await expect(page.getByRole('link', { name: 'Get help' })).toBeInViewport();
  });

  test('is there offline, with no model', async ({ page, site, context }) => {
    withholdModel(site);
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toBeVisible();
    await context.setOffline(true);
    await page.getByRole('link', { name: 'Get help' }).click();
    await expect(page.getByRole('link', { name: 'Call 116 123' })).toBeInViewport();
  });

  test.describe('with scripts off', () => {
    test.use({ javaScriptEnabled: false });

    test('is still there', async ({ page, site }) => {
      await page.goto(site.url);
      await page.getByRole('link', { name: 'Get help' }).click();
      await expect(page.getByRole('link', { name: 'Call 988' }).first()).toBeInViewport();
    });
  });
});

test('a result can be marked as wrong, downloaded and unmarked', async ({ page, site }) => {
  await page.goto(site.url);
  await analyze(page, LOW);
  await button(page, 'Mark as wrong').click();
  await page.getByRole('radio', { name: 'Not depressive' }).check();
  await analyze(page, PLAIN);
  await button(page, 'Mark as wrong').click();
  await expect(page.getByRole('heading', { name: '2 results marked as wrong' })).toBeVisible();
  expect(await leavingIsQuestioned(page)).toBe(true);

  const download = page.waitForEvent('download');
  await button(page, 'Download marks').click();
  const lines = (await readFile(await (await download).path(), 'utf8')).trimEnd().split('\n');
  const model = { id: 'undertone', sha256: expect.stringMatching(/^[\da-f]{64}$/) };
  expect(lines.map((line): unknown => JSON.parse(line))).toMatchObject([
    { text: LOW, analysis: { label: 'depressive' }, correction: 'not-depressive', model },
    { text: PLAIN, correction: null, version: 1, backend: 'wasm' },
  ]);
  expect(await leavingIsQuestioned(page)).toBe(false);

  await button(page, 'Remove mark 1').click();
  await button(page, 'Remove this mark').click();
  await expect(button(page, 'Download marks')).toHaveCount(0);
});

test('the text is not stored, or offered to a spelling service', async ({
  page,
  site,
  context,
}) => {
  await page.goto(site.url);
  await expect(textBox(page)).toHaveAttribute('spellcheck', 'false');
  await analyze(page, PLAIN);
  await button(page, 'Mark as wrong').click();
  expect(page.url()).toBe(site.url);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await expect(textBox(page)).toHaveValue('');
  await expect(button(page, 'Download marks')).toHaveCount(0);
});

for (const colorScheme of ['light', 'dark'] as const) {
  for (const width of [360, 1280]) {
    test(`the page is accessible in ${colorScheme} at ${width} px`, async ({ page, site }) => {
      const complaints: string[] = [];
      page.on('pageerror', (error) => complaints.push(error.message));
      await page.exposeFunction('complain', (about: string) => complaints.push(about));
      await page.addInitScript(
        `addEventListener('securitypolicyviolation', (event) => complain(event.violatedDirective))`,
      );
      const check = async (): Promise<void> => {
        const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
        expect(violations).toEqual([]);
        const fits = () => document.documentElement.scrollWidth <= innerWidth;
        expect(await page.evaluate(fits)).toBe(true);
      };
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.setViewportSize({ width, height: 800 });

      withholdModel(site);
      await page.goto(site.url);
      await expect(page.getByRole('alert')).toBeVisible();
      await check();

      const release = delayModel(site);
      await button(page, 'Try again').click();
      await expect(result(page)).toContainText('MB');
      await check();

      release();
      const filler = `${'x'.repeat(200)} ${'Fine. '.repeat(300)}`;
      await analyze(page, `${LOW} ${OWN_CRISIS} ${FRIEND_CRISIS} ${filler}`);
      await button(page, 'Mark as wrong').click();
      await button(page, 'Show sentence 2').first().click();
      await page.evaluate(() => scrollTo(0, 0));
      await check();
      expect(complaints).toEqual([]);
    });
  }
}
