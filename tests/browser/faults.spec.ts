import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { expect } from '@playwright/test';
import { analyze, result, test, textBox } from './site.ts';

const FIRST = 'We painted the kitchen on Saturday.';
const TEXT = 'I have felt hopeless and empty for months.';

const deaths = {
  'closes without a word': 'setTimeout(() => self.close())',
  throws: "setTimeout(() => { throw new Error('out of memory') })",
  hangs: 'setTimeout(() => { for (;;); })',
};
for (const [how, code] of Object.entries(deaths)) {
  test(`a worker that ${how} is replaced`, async ({ page, site }) => {
    await page.goto(site.url);
    await analyze(page, FIRST);
    const replaced = page.waitForEvent('worker', { timeout: 45_000 });
    await page.workers()[0]!.evaluate(code);
    await analyze(page, TEXT);
    await replaced;
    await expect(result(page)).toHaveAttribute('data-label', 'depressive');
    await expect(textBox(page)).toHaveValue(TEXT);
  });
}

test('a GPU device lost in the middle of a run ends in an answer from WASM', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}?backend=webgpu`);
  await analyze(page, FIRST);
  await expect(result(page)).toHaveAttribute('data-backend', 'webgpu');
  await page.workers()[0]!.evaluate(`{
    const create = GPUDevice.prototype.createCommandEncoder;
    GPUDevice.prototype.createCommandEncoder = function () { this.destroy(); return create.call(this); };
  }`);
  await analyze(page, TEXT);
  await expect(result(page)).toHaveAttribute('data-backend', 'wasm');
  await expect(result(page)).toHaveAttribute('data-label', 'depressive');
  await expect(textBox(page)).toHaveValue(TEXT);
});

// Each bad answer may be cached for a year, and must not outlive the host's fault.
const CACHED = { 'cache-control': 'max-age=31536000' };
const html = (response: ServerResponse) =>
  response.writeHead(200, { ...CACHED, 'content-type': 'text/html' }).end('<!doctype html>');
const weights = () => readFileSync('dist/app/models/undertone/weights.bin');
const faults: [
  file: string,
  fault: string,
  (response: ServerResponse) => unknown,
  message: string,
][] = [
  [
    'weights.bin',
    'missing',
    (response) => response.writeHead(404, CACHED).end(),
    'weights.bin is missing',
  ],
  [
    'weights.bin',
    'cut short',
    (response) => response.writeHead(200, CACHED).end(weights().subarray(0, 9999)),
    'cut short',
  ],
  [
    'weights.bin',
    'altered',
    (response) => response.writeHead(200, CACHED).end(weights().reverse()),
    'checksum',
  ],
  ['weights.bin', 'a web page', html, 'a web page in its place'],
  ['manifest.json', 'a web page', html, 'manifest.json is damaged'],
  ['runtime-wasm', 'missing', (response) => response.writeHead(404).end(), 'is missing'],
  ['worker-', 'missing', (response) => response.writeHead(404).end(), 'could not be started'],
];
for (const [file, fault, respond, message] of faults) {
  test(`when ${file} is ${fault}, the page says so, keeps the text, and recovers`, async ({
    page,
    site,
  }) => {
    site.intercept = (request, response) =>
      request.url!.includes(file) && Boolean(respond(response));
    await page.goto(site.url);
    await textBox(page).fill(TEXT);
    await textBox(page).press('Control+Enter');
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(result(page)).not.toHaveAttribute('data-label');

    // Until the last try has failed too.
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await expect.poll(() => page.workers().length).toBe(0);
    site.intercept = undefined;
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(result(page)).toHaveAttribute('data-label', 'depressive');
    await expect(textBox(page)).toHaveValue(TEXT);
  });
}
