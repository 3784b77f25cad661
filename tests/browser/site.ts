import { mkdirSync, writeFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { AxeBuilder } from '@axe-core/playwright';
import {
  type BrowserContext,
  chromium,
  test as base,
  expect,
  type Frame,
  type Page,
} from '@playwright/test';
import sirv from 'sirv';
import { listen } from '../../scripts/build/listen.ts';

const SUB_PATH = '/some/sub-path';

export interface Site {
  url: string;
  /** Every path asked for, by the page or by a worker. */
  requests: string[];
  /** Answers a request in the host's place by returning true. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
  /** Takes the host off the network for good. */
  stop(): void;
}

/** Starts a browser with a profile on disk, which is the same one throughout a test. */
type Launch = (options?: { blockStorage?: boolean; args?: string[] }) => Promise<BrowserContext>;

/** The production build on the plainest of hosts: under a sub-path, with no special headers. */
export const test = base.extend<{ site: Site; launch: Launch }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  site: async ({}, use) => {
    const files = sirv(process.env.UNDERTONE_SITE ?? 'dist/app', { dev: true });
    const { port, stop } = await listen((request, response) => {
      site.requests.push(request.url!);
      if (!request.url!.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
      request.url = request.url!.slice(SUB_PATH.length);
      if (!site.intercept?.(request, response)) files(request, response);
    });
    const site: Site = { url: `http://127.0.0.1:${port}${SUB_PATH}/`, requests: [], stop };
    await use(site);
    stop();
  },

  launch: async ({ launchOptions }, use, testInfo) => {
    const profile = testInfo.outputPath('profile');
    let context: BrowserContext | undefined;
    await use(async (options) => {
      await context?.close();
      if (options?.blockStorage) {
        // The browser's own setting, "Don't allow sites to save data".
        const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
        mkdirSync(`${profile}/Default`, { recursive: true });
        writeFileSync(`${profile}/Default/Preferences`, JSON.stringify(preferences));
      }
      return (context = await chromium.launchPersistentContext(profile, {
        ...launchOptions,
        args: options?.args,
      }));
    });
    await context?.close();
  },
});

export const textBox = (page: Page | Frame) =>
  page.getByRole('textbox', { name: 'Text', exact: true });
export const result = (page: Page | Frame) => page.getByTestId('result');

/** Enters a text, presses Analyze and waits for the answer. */
export async function analyze(page: Page | Frame, text: string) {
  await textBox(page).fill(text);
  await page.getByRole('button', { name: 'Analyze', exact: true }).click();
  await expect(result(page)).toHaveAttribute('data-label');
}

/** Light on a desktop, and dark on a phone. */
export async function expectAccessible(page: Page) {
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 360],
  ] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
    expect(violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
      true,
    );
  }
}
