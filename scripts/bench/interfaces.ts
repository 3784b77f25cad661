import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import sirv from 'sirv';
import { time } from '../../src/app/measure/timing.ts';
import type { UndertoneWidget } from '../../src/embed/element.ts';
import type * as Library from '../../src/library/api.ts';
import { listen } from '../build/listen.ts';
import { table } from '../evaluate/markdown.ts';
import type { Arena } from './arena.ts';
import { duration, whole } from './figures.ts';

type Row = [measure: string, value: string];

const FIRST = 'The first text of a visit.';

/** The widget in another site's page, and the library in Node. */
export async function interfaces({ browser, texts, size }: Arena): Promise<string> {
  const posts = texts.posts(size(200));
  return table(
    ['Measure', 'Result'],
    [...(await widget(browser, posts)), ...(await library(posts))],
  );
}

async function widget(browser: Browser, posts: string[]): Promise<Row[]> {
  const files = sirv('dist/app');
  let gzipped = 0;
  let isUsed = false;
  const site = await listen((request, response) => {
    if (!isUsed) gzipped += gzipSync(readFileSync(`dist/app${request.url}`)).length;
    files(request, response);
  });
  const host = await listen((_, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(
      `<script src="http://127.0.0.1:${site.port}/embed.js"></script><undertone-widget></undertone-widget>`,
    );
  });
  const page = await browser.newPage();
  try {
    await page.goto(`http://localhost:${host.port}/`);
    isUsed = true;
    const ask = (texts: string[]): Promise<number> =>
      page.locator('undertone-widget').evaluate(async (element: UndertoneWidget, texts) => {
        const start = performance.now();
        for (const text of texts) await element.analyze(text);
        return (performance.now() - start) / texts.length;
      }, texts);
    return [
      [
        'Widget: `embed.js`, gzipped',
        whole(gzipSync(readFileSync('dist/app/embed.js')).length, 'bytes'),
      ],
      ['Widget: all that it fetches before it is used, gzipped', whole(gzipped / 1000, 'KB')],
      ['Widget: the host’s first `analyze`, on loopback', duration(await ask([FIRST]))],
      ['Widget: one post, from the host and back', duration(await ask(posts))],
    ];
  } finally {
    await page.close();
    site.stop();
    host.stop();
  }
}

async function library(posts: string[]): Promise<Row[]> {
  const { createAnalyzer } = (await import(
    pathToFileURL('dist/cli/library.js').href
  )) as typeof Library;
  const before = process.memoryUsage.rss();
  const creating = createAnalyzer();
  const startUp = await time(() => creating);
  const analyzer = await creating;
  const reading = await time(() => analyzer.analyzeMany(posts));
  const memory = process.memoryUsage.rss() - before;
  analyzer.dispose();
  return [
    ['Library in Node: `createAnalyzer`', duration(startUp)],
    [`Library in Node: \`analyzeMany\` of ${whole(posts.length, 'posts')}`, duration(reading)],
    ['Library in Node: resident memory added by then', whole(memory / 1e6, 'MB')],
  ];
}
