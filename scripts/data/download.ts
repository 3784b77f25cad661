import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Source } from './sources.ts';

export interface Hosts {
  files: string;
  api: string;
}

const GITHUB: Hosts = { files: 'https://raw.githubusercontent.com', api: 'https://api.github.com' };

/** Fetches a source into `folder` unless it is there. Only what passes its hash check is kept. */
export async function download(source: Source, folder: string, hosts = GITHUB): Promise<void> {
  const target = join(folder, source.file);
  if (existsSync(target)) return;
  const content = await (source.path.endsWith('/') ? fetchFolder : fetchFile)(source, hosts);
  await mkdir(dirname(target), { recursive: true });
  await writeFile(`${target}.part`, content);
  await rename(`${target}.part`, target);
}

async function fetchFile(source: Source, hosts: Hosts): Promise<Buffer> {
  const bytes = await get(`${hosts.files}/${source.repo}/${source.commit}/${source.path}`);
  check(source, 'sha256', bytes, source.sha256);
  return bytes;
}

/** One JSON line a file. The files' names are user names, and are dropped. */
async function fetchFolder(source: Source, hosts: Hosts): Promise<Buffer> {
  const { repo, commit, path } = source;
  const listing = await get(`${hosts.api}/repos/${repo}/git/trees/${commit}?recursive=1`);
  const { tree } = JSON.parse(String(listing)) as {
    tree: Record<'path' | 'type' | 'sha', string>[];
  };
  const entries = tree.filter((entry) => entry.type === 'blob' && entry.path.startsWith(path));
  check(
    source,
    'sha256',
    entries
      .map(({ sha }) => sha)
      .sort()
      .join(''),
    source.sha256,
  );

  const lines: string[] = [];
  for (const entry of entries) {
    const name = entry.path.split('/').map(encodeURIComponent).join('/');
    const bytes = await get(`${hosts.files}/${repo}/${commit}/${name}`);
    check(source, 'sha1', Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes]), entry.sha);
    lines.push(`${JSON.stringify({ blob: entry.sha, text: String(bytes) })}\n`);
  }
  return Buffer.from(lines.join(''));
}

async function get(url: string): Promise<Buffer> {
  const response = await fetch(url).catch((cause: unknown) => {
    throw new Error(`${url} could not be reached. With a local copy, use --from FOLDER.`, {
      cause,
    });
  });
  if (!response.ok) throw new Error(`${url} answered HTTP ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

function check(source: Source, algorithm: string, content: Buffer | string, hash: string): void {
  if (createHash(algorithm).update(content).digest('hex') === hash) return;
  throw new Error(`The download of ${source.file} does not match its hash.`);
}
