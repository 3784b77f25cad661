import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { APP_FOLDER } from './app-folder.ts';
import { CONTENT_SECURITY_POLICY } from './policy.ts';

export async function serve(port: number): Promise<void> {
  const files = sirv(APP_FOLDER, {
    // Looks files up on each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    // A worker takes its policy from its own response, not from the page.
    setHeaders: (response) =>
      response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY),
  });
  const server = createServer(files).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port.`);
  });
  console.log(`Undertone is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}
