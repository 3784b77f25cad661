import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { resolve } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { launchOptions } from '../build/chromium.ts';
import { listen } from '../build/listen.ts';
import { runtimeShards } from '../build/runtime-shards.ts';
import type {} from './page/ours.ts';
import type {} from './page/peer.ts';
import { readTexts, type Texts } from './texts.ts';

export const BENCH_FOLDER = '.cache/bench';

/** A path is looked for in each, in this order. */
export const SERVED_FOLDERS = ['dist/app', BENCH_FOLDER];

export const PAGES = { ours: '/site/ours.html', peer: '/site/peer.html' };

export interface Arena {
  browser: Browser;
  texts: Texts;
  /** How many to use in this run, of what a full run uses `full` of. */
  size: (full: number) => number;
  /** The built page, fresh. */
  openApp(): Promise<Page>;
  /** From a host with no special headers. */
  open(path: string, browser?: Browser): Promise<Page>;
  /** With the headers that threads, fine timers and measuring memory need. */
  openIsolated(path: string): Promise<Page>;
  close(): Promise<void>;
}

/** One Chromium, and hosts for the app, the engine and the peer. `scale` is 1 for a full run. */
export async function openArena(scale: number): Promise<Arena> {
  if (!existsSync(`${BENCH_FOLDER}/models/distilbert/onnx/model_quantized.onnx`)) {
    execFileSync('scripts/train/python', ['scripts/train/peer.py'], { stdio: 'inherit' });
  }
  const texts = readTexts();
  await buildPages();

  const [app, bench] = SERVED_FOLDERS.map((folder) => sirv(folder));
  const handle: RequestListener = (request, response) =>
    app!(request, response, () => bench!(request, response));
  const plain = await listen(handle);
  const isolated = await listen((request, response) => {
    response.setHeader('cross-origin-opener-policy', 'same-origin');
    response.setHeader('cross-origin-embedder-policy', 'require-corp');
    handle(request, response);
  });
  const browser = await chromium.launch(
    launchOptions(['--enable-blink-features=ForceEagerMeasureMemory']),
  );
  return {
    browser,
    texts,
    size: (full) => Math.ceil(full * scale),
    openApp: () => visit(browser, plain.port, '/?backend=wasm'),
    open: (path, other = browser) => visit(other, plain.port, path),
    openIsolated: (path) => visit(browser, isolated.port, path),
    async close() {
      await browser.close();
      plain.stop();
      isolated.stop();
    },
  };
}

/** In a context of its own, so with nothing cached. */
export async function visit(browser: Browser, port: number, path: string): Promise<Page> {
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  // A new window has work of its own, which would compete with the page's start.
  await page.waitForTimeout(1000);
  await page.goto(`http://127.0.0.1:${port}${path}`);
  return page;
}

async function buildPages(): Promise<void> {
  const root = resolve('scripts/bench/page');
  const { listing } = runtimeShards();
  await build({
    configFile: false,
    logLevel: 'error',
    root,
    base: '/site/',
    plugins: [listing],
    worker: { format: 'es', plugins: () => [listing] },
    build: {
      outDir: resolve(BENCH_FOLDER, 'site'),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      rolldownOptions: { input: [`${root}/ours.html`, `${root}/peer.html`] },
    },
  });
}
