import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { launchOptions } from '../build/chromium.ts';
import { runtimeShards } from '../build/runtime-shards.ts';
import type {} from './page/contestants.ts';

const FOLDER = '.cache/bench';

export interface Arena {
  browser: Browser;
  /** The built page, fresh. */
  openApp(): Promise<Page>;
  /** A fresh page with `window.contestants`. */
  openContestants(): Promise<Page>;
}

/** One Chromium, and a host with no special headers for the app, the engine and the peer. */
export async function openArena(args: string[]): Promise<Arena> {
  if (!existsSync(`${FOLDER}/models/distilbert/onnx/model_quantized.onnx`)) {
    execFileSync('scripts/train/python', ['scripts/train/peer.py'], { stdio: 'inherit' });
  }
  await build({
    configFile: false,
    logLevel: 'error',
    root: 'scripts/bench/page',
    base: '/site/',
    worker: { format: 'es', plugins: () => [runtimeShards().listing] },
    build: { outDir: resolve(FOLDER, 'site'), emptyOutDir: true, assetsInlineLimit: 0 },
  });

  const [app, bench] = [sirv('dist/app'), sirv(FOLDER)];
  const handle: RequestListener = (request, response) =>
    app(request, response, () => bench(request, response));
  const server = createServer(handle).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const browser = await chromium.launch(launchOptions(args));
  const open = async (path: string): Promise<Page> => {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
    return page;
  };
  return { browser, openApp: () => open('/?backend=wasm'), openContestants: () => open('/site/') };
}
