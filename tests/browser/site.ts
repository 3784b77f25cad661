import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';

const SUB_PATH = '/some/sub-path';

export interface Site {
  url: string;
  /** Every path asked for, by the page or by a worker. */
  requests: string[];
  /** Answers a request in the host's place by returning true. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

/** The production build on the plainest of hosts: under a sub-path, with no special headers. */
export const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  site: async ({}, use) => {
    const files = sirv(process.env.UNDERTONE_SITE ?? 'dist/app', { dev: true });
    const site: Site = { url: '', requests: [] };
    const server = createServer((request, response) => {
      site.requests.push(request.url!);
      if (!request.url!.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
      request.url = request.url!.slice(SUB_PATH.length);
      if (!site.intercept?.(request, response)) files(request, response);
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`;
    await use(site);
    server.closeAllConnections();
    server.close();
  },
});

export const textBox = (page: Page) => page.getByRole('textbox', { name: 'Text', exact: true });
export const result = (page: Page) => page.getByTestId('result');

/** Enters a text, presses Analyze and waits for the answer. */
export async function analyze(page: Page, text: string) {
  await textBox(page).fill(text);
  await page.getByRole('button', { name: 'Analyze', exact: true }).click();
  await expect(result(page)).toHaveAttribute('data-label');
}
