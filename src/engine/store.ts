import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import type { FileCache } from './file-cache.ts';
import { type Manifest, parseManifest, type StoredFile } from './manifest.ts';
import type { Moved } from './protocol.ts';

export async function fetchManifest(folder: URL, moved: Moved = {}): Promise<Manifest> {
  const response = await request(
    new URL(moved['manifest.json'] ?? 'manifest.json', folder),
    'no-cache',
  );
  return parseManifest(await response.text());
}

/** It names the contents too, so that no cache takes one version of a file for another. */
export function addressOf(folder: URL, file: StoredFile, moved: Moved = {}): URL {
  const url = new URL(moved[file.path] ?? file.path, folder);
  url.search = file.sha256.slice(0, 12);
  return url;
}

/**
 * Gives a file's checked bytes: from `cache` if it has them, or else from the site, and then keeps
 * them there. `onProgress` gets the number of bytes held so far.
 */
export async function fetchFile(
  folder: URL,
  file: StoredFile,
  onProgress: (loaded: number) => void,
  { cache, moved }: { cache?: FileCache; moved?: Moved | undefined } = {},
): Promise<Uint8Array> {
  const url = addressOf(folder, file, moved);
  const stored = await cache?.get(url, file);
  if (stored) {
    onProgress(file.size);
    return stored.bytes;
  }
  const download = async (mode: RequestCache): Promise<Uint8Array> => {
    const response = await request(url, mode);
    const bytes = await fetchChecked(response, file, onProgress);
    await cache?.put(url, { bytes, headers: response.headers });
    return bytes;
  };
  // The browser may have cached a bad answer. The second try replaces it.
  return download('default').catch(() => download('reload'));
}

export async function request(url: URL, cache: RequestCache): Promise<Response> {
  const name = url.pathname.split('/').pop()!;
  const response = await fetch(url, { cache }).catch((cause: unknown) => {
    throw new Error(`${name} could not be downloaded. Check your connection.`, { cause });
  });
  if (!response.ok) throw new Error(`${name} is missing from the site (HTTP ${response.status}).`);
  return response;
}

async function fetchChecked(
  response: Response,
  file: StoredFile,
  onProgress: (loaded: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const hash = sha256.create();
  const chunks: Uint8Array[] = [];
  let loaded = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      hash.update(chunk);
      chunks.push(chunk);
      onProgress(Math.min((loaded += chunk.length), file.size));
    },
  });
  // A dropped connection shows below as a short file.
  await response.body?.pipeTo(sink).catch(() => undefined);
  if (bytesToHex(hash.digest()) === file.sha256) return concatBytes(...chunks);

  // Many hosts answer a missing file with index.html and status 200.
  if (response.headers.get('content-type')?.includes('html')) {
    throw new Error(`${file.path} is missing from the site, which sent a web page in its place.`);
  }
  throw new Error(
    loaded < file.size
      ? `${file.path} was cut short: ${loaded} of ${file.size} bytes arrived.`
      : `${file.path} is damaged: its checksum is wrong.`,
  );
}
