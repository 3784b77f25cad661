import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, type Frame, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/build/chromium.ts';
import { listen } from '../../scripts/build/listen.ts';
import { SHIPPED_MODEL } from '../../scripts/data/paths.ts';
import { Analyzer } from '../../src/analysis/analyzer.ts';
import { SIGN_IDS } from '../../src/analysis/signs.ts';
import type { UndertoneWidget } from '../../src/embed/element.ts';
import { STAMP } from '../../src/embed/protocol.ts';
import { loadModel, readManifest } from '../../src/engine/node.ts';
import { analyze, expectAccessible, result, type Site, test as base, textBox } from './site.ts';

declare global {
  interface Window {
    /** The data of each message and `share` event that the host's page has had. */
    heard: unknown[];
  }
}

const TYPED = 'The zebra café was shut, so I walked home alone.';
const HOSTS = 'We planted tomatoes on Saturday.';
const READY = { ...STAMP, type: 'ready' };
const SANDBOX = 'sandbox="allow-scripts allow-same-origin allow-popups"';
const NIGHTLINE = JSON.stringify([
  { name: 'Nightline <b>', call: '020 7946 0000', url: 'https://help.test/' },
]);

const test = base.extend<{ host: (page: Page, html: string) => Promise<void> }>({
  /** Opens a page of another site, with `html` in it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    let body = '';
    const { port, stop } = await listen((_, response) => {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<!doctype html>
        <html lang="en"><title>Host</title><script>heard = [];
        onmessage = (event) => heard.push(event.data);
        addEventListener('share', (event) => heard.push({ event: event.detail }));</script>${body}`);
    });
    await use(async (page, html) => {
      body = html;
      await page.goto(`http://localhost:${port}/`);
    });
    stop();
  },
});

// The software GPU only slows these down.
test.use({ launchOptions: launchOptions([]) });

const element = (site: Site, attributes = '') =>
  `<script src="${site.url}embed.js"></script><undertone-widget ${attributes}></undertone-widget>`;
const iframe = (site: Site, attributes = '', fragment = '') =>
  `<iframe src="${site.url}embed.html${fragment}" width="800" height="520" ${attributes}></iframe>`;
const frameOf = async (page: Page, index = 0) =>
  (await (await page.locator('iframe').nth(index).elementHandle()).contentFrame())!;
const button = (frame: Frame | Page, name: string) => frame.getByRole('button', { name });
const heard = (page: Page) => page.evaluate(() => window.heard);
const ask = (page: Page, text: unknown, index = 0) =>
  page
    .locator('undertone-widget')
    .nth(index)
    .evaluate((widget: UndertoneWidget, text) => widget.analyze(text as string), text);
const post = (page: Page, message: unknown) =>
  page.evaluate((message) => frames[0]!.postMessage(message, '*'), message);

/** Sets the model's thresholds so that any text gets a help card and a depressive label, or neither. */
async function forceResult(site: Site, isLow: boolean) {
  const manifest = await readManifest(SHIPPED_MODEL);
  manifest.calibration = { scale: 0, bias: isLow ? 3 : -3 };
  manifest.thresholds.support = isLow ? 0 : 2;
  for (const id of SIGN_IDS) manifest.thresholds.signs[id] = isLow && id === 'fatigue' ? 0 : 2;
  site.intercept = (request, response) =>
    request.url!.endsWith('manifest.json') && Boolean(response.end(JSON.stringify(manifest)));
}

test('embed.js is at most 3 KB gzipped', () => {
  expect(gzipSync(readFileSync('dist/app/embed.js')).length).toBeLessThanOrEqual(3000);
});

test('a bare iframe fetches no model until it is used, and tells the host nothing', async ({
  page,
  site,
  host,
}) => {
  await host(page, iframe(site));
  const frame = await frameOf(page);
  await button(frame, 'Get help').click();
  await expect(frame.getByRole('heading', { name: 'Someone to talk to' })).toBeVisible();
  await button(frame, 'Back to the text').click();
  expect(site.requests.join()).not.toMatch(/models|runtime-|worker/);

  await analyze(frame, TYPED);
  await expect(button(frame, 'Share')).toHaveCount(0);
  expect(await heard(page)).toEqual([]);
});

test('the host can have its own text analysed, apart from the visitor’s', async ({
  page,
  site,
  host,
}) => {
  await host(
    page,
    `${element(site)}<script>early = document.querySelector('undertone-widget').analyze('')</script>`,
  );
  expect(await page.evaluate('early')).toMatchObject({ label: 'declined', reason: 'empty' });
  const frame = await frameOf(page);
  await analyze(frame, TYPED);
  const [expected] = await new Analyzer(await loadModel(SHIPPED_MODEL)).analyze([HOSTS]);
  expect(await ask(page, HOSTS)).toMatchObject({
    label: expected!.label,
    score: expect.closeTo(expected!.score!, 9),
  });
  await expect(textBox(frame)).toHaveValue(TYPED);
  // In one worker, a quick answer would show that the visitor had typed the same sentence.
  expect(page.workers()).toHaveLength(2);
  await expect(ask(page, 7)).rejects.toThrow('must be a string');
});

test('typed text reaches the host only when the visitor confirms, and only from that widget', async ({
  page,
  site,
  host,
}) => {
  await host(page, element(site).repeat(2));
  const [first, second] = [await frameOf(page, 0), await frameOf(page, 1)];
  await analyze(first, HOSTS);
  await analyze(second, HOSTS);
  await button(second, 'Share with this site').click();
  await button(second, 'Keep private').click();
  await button(second, 'Share with this site').click();
  await expect(second.getByText(/Give localhost:\d+ your whole text/)).toBeVisible();
  await analyze(second, TYPED);
  await expect(button(second, 'Yes, share')).toHaveCount(0);
  expect(await heard(page)).toEqual([READY, READY]);

  await button(second, 'Share with this site').click();
  await button(second, 'Yes, share').click();
  await expect(second.getByText('Shared with')).toBeVisible();
  const shared = {
    text: TYPED,
    analysis: { label: await result(second).getAttribute('data-label') },
  };
  await expect
    .poll(async () => (await heard(page)).slice(2))
    .toMatchObject([{ type: 'share', ...shared }, { event: shared }]);

  // Both widgets number their requests from 1.
  expect(await Promise.all([ask(page, '', 0), ask(page, 'Hello', 1)])).toMatchObject([
    { reason: 'empty' },
    { reason: 'too-short' },
  ]);
});

test('nothing that the host can observe depends on the result', async ({ browser, site, host }) => {
  const observe = async (isLow: boolean) => {
    await forceResult(site, isLow);
    site.requests.length = 0;
    const page = await browser.newPage({ viewport: { width: 400, height: 640 } });
    await host(page, `${element(site)}<p style="height: 2000px">`);
    const frame = await frameOf(page);
    await analyze(frame, TYPED);
    await expect(frame.getByTestId('help-card')).toHaveCount(isLow ? 1 : 0);
    if (isLow) {
      await expect(frame.getByTestId('help-card').getByRole('heading')).toBeInViewport();
      await frame.getByRole('link', { name: 'talking to someone' }).dispatchEvent('click');
      await expect(frame.getByRole('heading', { name: 'Someone to talk to' })).toBeVisible();
    }
    await page.mouse.move(200, 300);
    for (let turns = 0; turns < 3; turns++) await page.mouse.wheel(0, 2000);
    await page.screenshot();
    const seen = {
      narrow: await page.locator('iframe').boundingBox(),
      page: await page.evaluate(() => [window.heard, scrollY, history.length]),
      requests: site.requests.toSorted(),
      wide: await page
        .setViewportSize({ width: 1000, height: 640 })
        .then(() => page.locator('iframe').boundingBox()),
    };
    await page.close();
    return seen;
  };
  const plain = await observe(false);
  expect(await observe(true)).toEqual(plain);
  expect([plain.narrow!.height, plain.wide!.height]).toEqual([720, 520]);
});

test('messages are validated, and those of other windows are ignored', async ({
  page,
  site,
  host,
}) => {
  await host(
    page,
    `${iframe(site)}<iframe srcdoc="<script>heard = []; onmessage = (event) => heard.push(event.data)</script>"></iframe>`,
  );
  const sibling = await frameOf(page, 1);
  await sibling.evaluate(
    (stamp) => parent.frames[0]!.postMessage({ ...stamp, type: 'connect' }, '*'),
    STAMP,
  );
  for (const message of [
    null,
    'connect',
    { type: 'connect' },
    { ...STAMP, version: 2, type: 'analyze', id: 'a', text: HOSTS },
    { ...STAMP, type: 'analyze', id: 'b', text: 7 },
    { ...STAMP, type: 'read-the-box', id: 'c' },
    { ...STAMP, type: 'analyze', id: 'd', text: 'word '.repeat(400_001) },
  ])
    await post(page, message);
  await expect
    .poll(() => heard(page))
    .toMatchObject([
      { ...STAMP, type: 'error', id: 'a', code: 'unsupported-version' },
      { type: 'error', id: 'b', code: 'bad-message', message: expect.stringContaining('text') },
      { type: 'error', id: 'c', code: 'bad-message' },
      { type: 'result', id: 'd', analysis: { reason: 'too-long' } },
    ]);
  expect(await sibling.evaluate(() => window.heard)).toEqual([]);
});

test('a reply is addressed to the origin that asked', async ({ page, site }) => {
  // Only from the same origin can a test watch the call itself.
  await page.goto(`${site.url}embed.js`);
  await page.setContent(iframe(site));
  const target = await page.evaluate(
    (stamp) =>
      new Promise((resolve) => {
        window.postMessage = (_: unknown, origin?: unknown) => resolve(origin);
        frames[0]!.postMessage({ ...stamp, type: 'connect' }, '*');
      }),
    STAMP,
  );
  expect(target).toBe(new URL(site.url).origin);
});

test('the element ignores other windows, and rejects when it cannot answer', async ({
  page,
  site,
  host,
}) => {
  site.intercept = (request, response) =>
    request.url!.includes('weights') && Boolean(response.writeHead(404).end());
  await host(page, element(site));
  await page.evaluate(
    (stamp) => postMessage({ ...stamp, type: 'share', text: 'forged' }, '*'),
    STAMP,
  );
  await expect(ask(page, HOSTS)).rejects.toThrow('weights.bin is missing');
  expect(await heard(page)).not.toContainEqual({ event: expect.anything() });

  const removed = page.locator('undertone-widget').evaluate((widget: UndertoneWidget) => {
    const answer = widget.analyze('');
    widget.remove();
    return answer;
  });
  await expect(removed).rejects.toThrow('removed');

  site.intercept = (request, response) =>
    request.url!.includes('embed.html') && Boolean(response.writeHead(404).end());
  await page.clock.install();
  await host(page, element(site));
  const unanswered = expect(ask(page, HOSTS)).rejects.toThrow('does not answer');
  await page.clock.fastForward(11_000);
  await unanswered;

  const file = test.info().outputPath('host.html');
  writeFileSync(file, element(site));
  await page.goto(pathToFileURL(file).href);
  await expect(ask(page, HOSTS)).rejects.toThrow('needs an origin');
});

test('in a sandbox it works, and helpline links open beside it', async ({
  page,
  context,
  site,
  host,
}) => {
  await forceResult(site, true);
  await context.route('https://help.test/', (route) => route.fulfill({ body: 'Help is here.' }));
  const refusals: string[] = [];
  context.on(
    'console',
    (message) => /blocked|sandboxed/i.test(message.text()) && refusals.push(message.text()),
  );
  await host(page, iframe(site, SANDBOX, `#${new URLSearchParams({ helplines: NIGHTLINE })}`));
  const frame = await frameOf(page);
  await analyze(frame, TYPED);

  const opened = context.waitForEvent('page');
  await frame.getByRole('link', { name: 'help.test' }).click();
  await expect((await opened).getByText('Help is here.')).toBeVisible();
  await (await opened).close();

  const devtools = await context.newCDPSession(frame);
  await devtools.send('Page.enable');
  const dialled = new Promise((resolve) =>
    devtools.on('Page.windowOpen', ({ url }) => resolve(url)),
  );
  await frame.getByRole('link', { name: 'Call 020 7946 0000' }).click();
  expect(await dialled).toBe('tel:02079460000');
  await expect(textBox(frame)).toHaveValue(TYPED);
  expect(refusals).toEqual([]);
});

test('it works with storage blocked', async ({ site, host, launch }) => {
  const page = await (await launch({ blockStorage: true })).newPage();
  await host(page, element(site));
  const frame = await frameOf(page);
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow('denied');
  await analyze(frame, TYPED);
  expect(await ask(page, HOSTS)).toHaveProperty('score', expect.any(Number));
});

test.describe('settings', () => {
  test.use({ timezoneId: 'Europe/London' });

  test('change the theme and the helplines in place, but cannot remove help', async ({
    page,
    site,
    host,
  }) => {
    await host(page, element(site, `theme="dark" helplines='${NIGHTLINE}'`));
    const frame = await frameOf(page);
    const set = (name: string, value: string) =>
      page
        .locator('undertone-widget')
        .evaluate((widget, [name, value]) => widget.setAttribute(name, value), [
          name,
          value,
        ] as const);
    await textBox(frame).fill(TYPED);
    await button(frame, 'Get help').click();
    await expect(frame.locator('body')).toHaveCSS('background-color', 'rgb(20, 25, 27)');
    await expect(frame.locator('#help')).toContainText(/Nightline <b>.*call\s+999/s);
    await expect(frame.locator('#help')).not.toContainText('Samaritans');

    await set('theme', 'light');
    await set('helplines', '[]');
    await expect(frame.locator('body')).toHaveCSS('background-color', 'rgb(246, 244, 239)');
    await expect(frame.getByRole('link', { name: 'Call 116 123' })).toBeVisible();
    await button(frame, 'Back to the text').click();
    await expect(textBox(frame)).toHaveValue(TYPED);
  });
});

test('the widget is accessible, and stores nothing even where it could', async ({ page, site }) => {
  await forceResult(site, true);
  await page.goto(`${site.url}embed.html`);
  await analyze(page, TYPED);
  await expectAccessible(page);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  expect(site.requests.join()).not.toContain('sw.js');
});

test('the Embed view previews its settings, and its snippet works in another site', async ({
  page,
  context,
  site,
  host,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(site.url);
  await button(page, 'Embed').click();
  await page.getByLabel('Theme').selectOption('Dark');
  await page.getByLabel('Your own helpline').fill(`Jo's "Line" & <Co>`);
  await expect(page.getByText('A number has 3 to 15 digits')).toBeVisible();
  await page.getByLabel('Its number').fill('020 7946 0000');

  const expectSettings = async () => {
    const frame = await frameOf(page);
    await button(frame, 'Get help').click();
    await expect(frame.getByText(`Jo's "Line" & <Co>`)).toBeVisible();
    await expect(frame.locator('html')).toHaveAttribute('data-theme', 'dark');
  };
  await expectSettings();
  await expectAccessible(page);
  await button(page, 'Copy snippet').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await host(page, await page.evaluate(() => navigator.clipboard.readText()));
  await expectSettings();
});
