import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { download } from '../../../scripts/data/download.ts';
import { readPosts, type Source } from '../../../scripts/data/sources.ts';

const hash = (algorithm: string, text: string) => createHash(algorithm).update(text).digest('hex');
const CSV = 'text,kind\n"One, two",sad\n';
const FILE: Source = {
  file: 'a.csv',
  use: 'train',
  text: ['text'],
  label: 'column kind',
  repo: 'o/r',
  commit: 'c',
  path: 'a.csv',
  sha256: hash('sha256', CSV),
};

async function host(files: Record<string, string>) {
  const server = createServer((request, response) => response.end(files[request.url!])).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'undertone-'));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { folder, hosts: { files: url, api: url } };
}

test('downloads a file that matches its hash', async () => {
  const { folder, hosts } = await host({ '/o/r/c/a.csv': CSV });
  await download(FILE, folder, hosts);
  expect(readPosts(folder, FILE)).toMatchObject([{ row: 0, text: 'One, two', group: 'sad' }]);
});

test('keeps nothing of a file that does not', async () => {
  const { folder, hosts } = await host({ '/o/r/c/a.csv': `${CSV}more` });
  await expect(download(FILE, folder, hosts)).rejects.toThrow('does not match its hash');
  expect(readdirSync(folder)).toEqual([]);
});

test('packs a folder as JSON Lines, without its file names', async () => {
  const sha = hash('sha1', 'blob 5\0Hello');
  const tree = [
    { path: 'posts/a name.txt', type: 'blob', sha },
    { path: 'other.txt', type: 'blob', sha: '0' },
  ];
  const { folder, hosts } = await host({
    '/repos/o/r/git/trees/c?recursive=1': JSON.stringify({ tree }),
    '/o/r/c/posts/a%20name.txt': 'Hello',
  });
  const source = { ...FILE, file: 'b.jsonl', path: 'posts/', sha256: hash('sha256', sha) };
  await download(source, folder, hosts);
  expect(readPosts(folder, source).map(({ fields }) => fields)).toEqual([
    { blob: sha, text: 'Hello' },
  ]);
});
