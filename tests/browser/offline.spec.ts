import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { launchOptions, SOFTWARE_GPU } from '../../scripts/build/chromium.ts';
import { analyze, expectAccessible, result, type Site, test, textBox } from './site.ts';

test.use({ serviceWorkers: 'allow', launchOptions: launchOptions([]) });

const TEXT = 'We painted the kitchen on Saturday.\nThe zebra café & “bakery” was shut 😀.';
const MODEL = 'models/undertone/';

const status = (page: Page) => page.getByTestId('offline');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const built = (path: string) => readFileSync(`dist/app/${path}`, 'utf8');
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const downloads = (site: Site, name: string) => site.requests.filter((url) => url.includes(name));

async function visit(page: Page, url: string) {
  await page.goto(url);
  await expect(status(page)).toHaveText('Ready offline');
}

function stored(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });
}

const returnToTab = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Deploys a version with a new title and, if asked, a model that differs in one file. */
function deploy(site: Site, { newModel }: { newModel: boolean }) {
  const files: Record<string, string> = {
    'index.html': built('index.html').replace('<title>Undertone', '<title>Second'),
  };
  if (newModel) {
    const before = built(`${MODEL}tokenizer.json`);
    const after = (files[`${MODEL}tokenizer.json`] = `${before} `);
    files[`${MODEL}manifest.json`] = built(`${MODEL}manifest.json`).replace(
      sha256(before),
      sha256(after),
    );
  }
  files['sw.js'] = Object.entries(files).reduce(
    (script, [path, text]) => script.replace(sha256(built(path)), sha256(text)),
    built('sw.js'),
  );
  site.intercept = (request, response) => {
    const path = request.url!.split('?')[0]!.slice(1);
    if (!(path in files)) return false;
    const type = path.endsWith('.html') ? 'text/html' : 'text/javascript';
    return Boolean(response.writeHead(200, { 'content-type': type }).end(files[path]));
  };
  site.requests.length = 0;
}

test('after one visit it can be installed, and works with the server gone and the browser restarted', async ({
  site,
  launch,
}) => {
  const context = await launch();
  const first = await context.newPage();
  await visit(first, site.url);
  await analyze(first, TEXT);
  const score = await result(first).getAttribute('data-score');
  expect(downloads(site, 'weights.bin')).toHaveLength(1);
  expect(downloads(site, 'runtime-wasm')).toHaveLength(1);
  expect(downloads(site, 'webgpu')).toEqual([]);

  const devtools = await context.newCDPSession(first);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect(JSON.parse(built('manifest.webmanifest'))).toMatchObject({
    icons: expect.arrayContaining([
      expect.objectContaining({ purpose: 'maskable', sizes: '512x512' }),
    ]),
  });
  await devtools.send('Network.clearBrowserCache');

  site.stop();
  const page = await (await launch()).newPage();
  await visit(page, `${site.url}?backend=wasm`);
  await analyze(page, TEXT);
  await expect(result(page)).toHaveAttribute('data-score', score!);
  await page.getByRole('link', { name: 'Get help' }).click();
  await expect(page.getByRole('heading', { name: 'Talk to someone' })).toBeInViewport();
  await button(page, 'Embed').click();
  await expect(page.frameLocator('iframe').getByRole('textbox', { name: 'Text' })).toBeVisible();
});

test('the install button appears with the browser’s offer, and takes it up', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await expect(status(page)).toBeVisible();
  await expect(button(page, 'Install app')).toHaveCount(0);
  // The browser's own dialog is out of a test's reach.
  await page.evaluate(() => {
    const prompt = () => (document.title = 'Prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install app').click();
  await expect(page).toHaveTitle('Prompted');
  await expect(button(page, 'Install app')).toHaveCount(0);
});

for (const file of ['EmbedView', 'runtime-wasm', 'weights.bin']) {
  test(`it is not ready offline without ${file}, and catches up later`, async ({ page, site }) => {
    site.intercept = (request, response) =>
      request.url!.includes(file) && Boolean(response.end('<!doctype html>'));
    await page.goto(site.url);
    await expect(status(page)).toContainText('Works online only');
    expect((await stored(page)).join()).not.toContain(file);
    delete site.intercept;
    await button(page, 'Store a copy').click();
    await expect(status(page)).toHaveText('Ready offline');
  });
}

test('the GPU runtime is stored once it has been used, and then works offline', async ({
  site,
  launch,
}) => {
  const page = await (await launch({ args: SOFTWARE_GPU })).newPage();
  await visit(page, `${site.url}?backend=webgpu`);
  await page.getByText('Stored on this device').click();
  await expect(page.getByRole('contentinfo')).toContainText(/WebGPU runtime\s*\d\d\.\d MB/);
  site.stop();
  await page.reload();
  // The self-check at load runs the model, and a software GPU is slow to run it again.
  await analyze(page, '');
  await expect(result(page)).toHaveAttribute('data-backend', 'webgpu');
});

test('shared text lands in the box, and no text reaches the server, an address or the store', async ({
  page,
  site,
  context,
}) => {
  await visit(page, site.url);
  const before = await stored(page);
  const addresses: string[] = [];
  const methods = new Set<string | undefined>();
  context.on('request', (request) => addresses.push(request.url()));
  page.on('framenavigated', (frame) => addresses.push(frame.url()));
  site.intercept = (request) => !methods.add(request.method);

  // What the system does for a share: it navigates with the form that the manifest describes.
  const { share_target } = JSON.parse(built('manifest.webmanifest')) as {
    share_target: { action: string; method: string; enctype: string; params: { text: string } };
  };
  await page.goto('about:blank');
  await page.setContent(`<form action="${site.url}${share_target.action}" method="${share_target.method}"
    enctype="${share_target.enctype}"><textarea name="${share_target.params.text}"></textarea><button>Share</button></form>`);
  await page.getByRole('textbox').fill(TEXT);
  await button(page, 'Share').click();

  await expect(textBox(page)).toHaveValue(TEXT);
  await expect(result(page)).toHaveAttribute('data-label');
  expect(page.url()).toBe(site.url);
  expect([...methods]).not.toContain('POST');
  expect([...addresses, ...site.requests].join()).not.toContain('zebra');
  expect(addresses.filter((url) => url !== 'about:blank' && !url.startsWith(site.url))).toEqual([]);
  expect(await stored(page)).toEqual(before);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  await page.reload();
  await expect(status(page)).toHaveText('Ready offline');
  await expect(textBox(page)).toHaveValue('');
});

test('an update asks first, keeps the text of every tab, and does not fetch the model again', async ({
  page,
  site,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await visit(tab, site.url);
  await textBox(other).fill('Words in another tab.');
  await analyze(page, TEXT);
  deploy(site, { newModel: false });
  await returnToTab(page);
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await expect(page).toHaveTitle('Undertone');
  await page.getByText('Stored on this device').click();
  await expectAccessible(page);

  await button(page, 'Update').click();
  await expect(page).toHaveTitle('Second');
  await expect(textBox(page)).toHaveValue(TEXT);
  await expect(status(page)).toHaveText('Ready offline');
  expect(page.url()).toBe(site.url);
  expect(site.requests.filter((url) => !/(sw\.js|index\.html\?\w+)$/.test(url))).toEqual([]);
  expect((await stored(page)).filter((url) => url.includes('index.html'))).toHaveLength(1);

  await expect(other).toHaveTitle('Undertone');
  await button(other, 'Update').click();
  await expect(other).toHaveTitle('Second');
  await expect(textBox(other)).toHaveValue('Words in another tab.');
});

test('an update can wait, and one with a new model can be taken offline', async ({
  page,
  site,
}) => {
  await visit(page, site.url);
  deploy(site, { newModel: true });
  await returnToTab(page);
  await button(page, 'Not now').click();
  await expect(button(page, 'Update')).toHaveCount(0);
  expect(downloads(site, 'tokenizer.json')).toHaveLength(1);
  expect(downloads(site, 'weights.bin')).toEqual([]);

  site.stop();
  await visit(page, site.url);
  await expect(page).toHaveTitle('Undertone');
  await button(page, 'Update').click();
  await expect(page).toHaveTitle('Second');
  await analyze(page, TEXT);
});

test('a corrupt or evicted cache heals itself', async ({ page, site }) => {
  await visit(page, site.url);
  const whole = (await stored(page)).sort();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]!);
    for (const request of await cache.keys()) await cache.put(request, new Response('damaged'));
  });
  await visit(page, site.url);
  await analyze(page, TEXT);

  await page.evaluate(async () => caches.delete((await caches.keys())[0]!));
  await returnToTab(page);
  await expect.poll(async () => (await stored(page)).sort()).toEqual(whole);
  site.stop();
  await visit(page, site.url);
  await analyze(page, TEXT);
});

test('with a full store it works online, and says so', async ({ page, site, context }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(site.url).origin,
    quotaSize: 3e6,
  });
  for (let visits = 0; visits < 2; visits++) {
    await page.goto(site.url);
    await analyze(page, TEXT);
    await expect(status(page)).toContainText('Works online only');
  }
});

test('with storage refused it works online, and says so', async ({ site, launch }) => {
  const page = await (await launch({ blockStorage: true })).newPage();
  await page.goto(site.url);
  await analyze(page, TEXT);
  await expect(status(page)).toContainText('Works online only');
});

test('what is stored can be seen and erased, and another app’s cache is left alone', async ({
  page,
  site,
}) => {
  await visit(page, site.url);
  await page.evaluate(() => void caches.open('another app'));
  await page.getByText('Stored on this device').click();
  await expect(page.getByRole('contentinfo')).toContainText(
    /App\s*[\d.]+ MB\s*Model\s*[\d.]+ MB\s*WebAssembly runtime\s*[\d.]+ MB\s*Your writing/,
  );
  await button(page, 'Erase stored files').click();
  await expect(status(page)).toContainText('Erased');

  await returnToTab(page);
  await button(page, 'Embed').click();
  await analyze(page.frames()[1] ?? (await page.waitForEvent('frameattached')), TEXT);
  expect(await page.evaluate(() => caches.keys())).toEqual(['another app']);
  await button(page, 'Store a copy').click();
  await expect(status(page)).toHaveText('Ready offline');
});
