import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { listen } from '../build/listen.ts';
import { timeApp } from './app.ts';
import { type Arena, PAGES, SERVED_FOLDERS, visit } from './arena.ts';
import { timePeer } from './races.ts';
import { type Comparison, inTurns } from './rounds.ts';

const LINK = { bytesAMillisecond: 20_000 / 8, roundTripMs: 20, packet: 32_000 };
/** A timer that fires this late costs the link nothing. */
const SLACK_MS = 10;

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** Sends every file gzipped, over one shared link. Chromium's own throttle misses workers. */
class SlowHost {
  sent = 0;
  /** Off for a first visit, during which the files are compressed. */
  isSlow = false;
  readonly #gzipped = new Map<string, Buffer>();
  #busyUntil = 0;

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url!.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    const file = SERVED_FOLDERS.map((folder) => folder + path).find((each) => existsSync(each));
    if (this.isSlow) await setTimeout(LINK.roundTripMs);
    if (!file) return void response.writeHead(404).end();
    if (!this.#gzipped.has(file)) this.#gzipped.set(file, gzipSync(readFileSync(file)));
    const body = request.method === 'HEAD' ? Buffer.of() : this.#gzipped.get(file)!;
    response.writeHead(200, {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'content-length': this.#gzipped.get(file)!.length,
      'cache-control': 'max-age=600',
    });
    for (let at = 0; at < body.length && !response.destroyed; at += LINK.packet) {
      const packet = body.subarray(at, at + LINK.packet);
      if (this.isSlow) await this.#carry(packet.length);
      this.sent += packet.length;
      response.write(packet);
    }
    response.end();
  }

  async #carry(bytes: number): Promise<void> {
    const start = Math.max(this.#busyUntil, performance.now() - SLACK_MS);
    this.#busyUntil = start + bytes / LINK.bytesAMillisecond;
    await setTimeout(Math.max(0, this.#busyUntil - performance.now()));
  }
}

/** From asking for the page to the first answer, and all that was sent by then. */
export async function firstVisit(
  arena: Arena,
): Promise<{ time: Comparison; bytes: Record<'peer' | 'ours', number> }> {
  const host = new SlowHost();
  const { port, stop } = await listen((request, response) => void host.answer(request, response));
  const bytes = { peer: 0, ours: 0 };
  const timed =
    (name: keyof typeof bytes, path: string, ask: (page: Page, texts: string[]) => unknown) =>
    async (texts: string[]): Promise<number> => {
      host.isSlow = bytes[name] > 0;
      host.sent = 0;
      const page = await visit(arena.browser, port, path);
      await ask(page, texts);
      const sinceNavigation = await page.evaluate(() => performance.now());
      bytes[name] = host.sent;
      await page.close();
      return sinceNavigation;
    };
  try {
    const rounds = arena.size(3);
    const compare = await inTurns(arena.texts.sentences(rounds + 1), rounds, {
      peer: timed('peer', PAGES.peer, timePeer),
      ours: timed('ours', '/', timeApp),
    });
    return { time: compare('peer', 'ours'), bytes };
  } finally {
    stop();
  }
}

/** The scripts that index.html names, gzipped. */
export function firstScreenBytes(): number {
  const paths = readFileSync('dist/app/index.html', 'utf8').match(/assets\/[^"]+\.js/g)!;
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/app/${path}`)).length, 0);
}
