import { chromium, type Page } from '@playwright/test';
import { mean, share } from '../../src/analysis/metrics.ts';
import type { Backend } from '../../src/engine/backend.ts';
import type { Run } from '../../src/engine/engine.ts';
import { launchOptions, SOFTWARE_GPU } from '../build/chromium.ts';
import { percent, table } from '../evaluate/markdown.ts';
import { type Arena, PAGES } from './arena.ts';

/** Runs the same texts on both backends, and fails the benchmark if they part. */
export async function agreement(arena: Arena): Promise<string> {
  // Mostly sentences, since a software GPU takes minutes over a batch of posts.
  const { labelledPosts, sentences } = arena.texts;
  const texts = [...labelledPosts(arena.size(20)), ...sentences(arena.size(200))];
  // A browser of its own: with these flags the software GPU would draw the other parts' pages too.
  const browser = await chromium.launch(launchOptions(SOFTWARE_GPU));
  return compare(await arena.open(PAGES.ours, browser), texts).finally(() => browser.close());
}

async function compare(page: Page, texts: string[]): Promise<string> {
  const run = async (backend: Backend): Promise<Run> => {
    const done = await page.evaluate(([all, on]) => window.ours.run(all, on), [
      texts,
      backend,
    ] as const);
    if (done.backend !== backend) throw new Error(`WebGPU did not run: ${done.gpuFailure}`);
    return done;
  };
  const [wasm, webgpu] = [await run('wasm'), await run('webgpu')];
  const adapter = await page.evaluate(async () => {
    const { vendor, architecture } = (await navigator.gpu.requestAdapter())!.info;
    return `${vendor} ${architecture}`;
  });

  const pairs = wasm.analyses.map(
    (analysis, index) => [analysis, webgpu.analyses[index]!] as const,
  );
  const gaps = pairs.map(([a, b]) => Math.abs((a.score ?? 0) - (b.score ?? 0)));
  const sameLabel = share(pairs, ([a, b]) => a.label === b.label);
  if (Math.max(...gaps) > 0.05 || sameLabel < 0.99) process.exitCode = 1;
  return table(
    ['Adapter', 'Texts', 'Mean score gap', 'Largest gap (bar 0.05)', 'Same label (bar 99%)'],
    [
      [
        adapter,
        texts.length,
        mean(gaps).toFixed(4),
        Math.max(...gaps).toFixed(4),
        percent(sameLabel),
      ],
    ],
  );
}
