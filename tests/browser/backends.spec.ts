import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { readJsonl } from '../../scripts/data/jsonl.ts';
import { SHIPPED_MODEL } from '../../scripts/data/paths.ts';
import { Analyzer } from '../../src/analysis/analyzer.ts';
import { loadModel } from '../../src/engine/node.ts';
import { analyze, result, type Site, test } from './site.ts';

const cases = readJsonl<{ text: string }>('data/cases/development.jsonl').map(({ text }) => text);
const TEXTS = cases.filter((_, index) => index % 40 === 0);

const numbered = (from: number, count: number) =>
  Array.from(
    { length: count },
    (_, index) => `Parcel ${from + index} left the depot on time and reached the shop before noon.`,
  ).join(' ');

/** Long enough to count as bulk work, and quick, since it is one sentence over again. */
const LONG = numbered(0, 1).concat(' ').repeat(800);

function editWorker(site: Site, edit: (script: string) => string) {
  site.intercept = (request, response) => {
    if (!request.url!.startsWith('/assets/worker-')) return false;
    const script = readFileSync(`dist/app${request.url}`, 'utf8');
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(edit(script));
    return true;
  };
}

async function answers(page: Page, backend: string) {
  const all = [];
  for (const text of TEXTS) {
    await analyze(page, text);
    await expect(result(page)).toHaveAttribute('data-backend', backend);
    all.push({
      label: await result(page).getAttribute('data-label'),
      score: Number(await result(page).getAttribute('data-score')),
    });
  }
  return all;
}

for (const [backend, tolerance] of [
  ['wasm', 1e-9],
  ['webgpu', 0.05],
] as const) {
  test(`on ${backend}, a text alone scores as it does in a list in Node, and no request leaves the site`, async ({
    page,
    context,
    site,
  }) => {
    const requests: string[] = [];
    context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
    await page.goto(`${site.url}?backend=${backend}`);
    await analyze(page, 'The first text loads the model.');
    const loaded = [...requests];
    const seen = await answers(page, backend);

    const listed = await new Analyzer(await loadModel(SHIPPED_MODEL)).analyze(TEXTS);
    expect(seen.map(({ label }) => label)).toEqual(listed.map(({ label }) => label));
    const gaps = seen.map(({ score }, index) => Math.abs(score - listed[index]!.score!));
    expect(Math.max(...gaps)).toBeLessThan(tolerance);

    expect(loaded.filter((request) => !request.startsWith(`GET ${site.url}`))).toEqual([]);
    expect(requests).toEqual(loaded);
    expect(new Set(loaded.join().match(/runtime-(wasm|webgpu)/g))).toEqual(
      new Set([`runtime-${backend}`]),
    );
  });
}

test('on WebGPU, every node of the graph runs on the GPU', async ({ page, site }) => {
  // ONNX Runtime tells where it placed the nodes only in its verbose log.
  editWorker(site, (script) => script.replace('logSeverityLevel:3', 'logSeverityLevel:0'));
  const log: string[] = [];
  page.on('console', (message) => log.push(message.text()));
  await page.goto(`${site.url}?backend=webgpu`);
  await analyze(page, TEXTS[0]!);
  expect(log.filter((line) => line.includes('placed on'))).toEqual([
    expect.stringContaining('All nodes placed on [WebGpuExecutionProvider]'),
  ]);
});

test('a GPU that computes wrongly is caught, and WASM answers', async ({ page, site }) => {
  editWorker(
    site,
    (script) => `GPUComputePassEncoder.prototype.dispatchWorkgroups = () => {};${script}`,
  );
  await page.goto(`${site.url}?backend=webgpu`);
  await analyze(page, TEXTS[0]!);
  await expect(result(page)).toHaveAttribute('data-backend', 'wasm');
  await expect(page.getByText('wrong results in its self-check')).toBeVisible();
});

test('a browser with no WebGPU falls back without fetching its runtime', async ({ page, site }) => {
  editWorker(site, (script) => `delete WorkerNavigator.prototype.gpu;${script}`);
  await page.goto(`${site.url}?backend=webgpu`);
  await analyze(page, TEXTS[0]!);
  await expect(result(page)).toHaveAttribute('data-backend', 'wasm');
  expect(site.requests.join()).not.toContain('runtime-webgpu');
});

test('left to choose, it ignores a software adapter even for a long text', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  for (const text of [LONG, `${LONG}Again.`]) await analyze(page, text);
  await expect(result(page)).toHaveAttribute('data-backend', 'wasm');
  expect(site.requests.join()).not.toContain('runtime-webgpu');
});

test('left to choose, it times a hardware adapter after a long text, and drops it if it is slower', async ({
  page,
  site,
}) => {
  await page.addInitScript(
    "Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false })",
  );
  await page.goto(site.url);
  await analyze(page, TEXTS[0]!);
  expect(page.workers()).toHaveLength(1);

  const started = page.waitForEvent('worker');
  await analyze(page, LONG);
  await (await started).waitForEvent('close', { timeout: 240_000 });
  expect(site.requests.join()).toContain('runtime-webgpu');
  await analyze(page, numbered(1000, 800));
  await expect(result(page)).toHaveAttribute('data-backend', 'wasm');
});
