import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Manifest, parseManifest, type StoredFile } from './manifest.ts';

export async function fetchManifest(folder: URL): Promise<Manifest> {
  const response = await request(new URL('manifest.json', folder), 'no-cache');
  return parseManifest(await response.text());
}

/** Downloads a file and checks it. `onProgress` gets the number of bytes held so far. */
export async function fetchFile(
  folder: URL,
  file: StoredFile,
  onProgress: (loaded: number) => void,
): Promise<Uint8Array> {
  const url = new URL(`${file.path}?${file.sha256.slice(0, 12)}`, folder);
  try {
    return await fetchChecked(await request(url, 'default'), file, onProgress);
  } catch {
    // The browser may have cached a bad answer. This replaces it.
    return fetchChecked(await request(url, 'reload'), file, onProgress);
  }
}

async function request(url: URL, cache: RequestCache): Promise<Response> {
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
): Promise<Uint8Array> {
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
  if (bytesToHex(hash.digest()) === file.sha256)
    return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());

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
