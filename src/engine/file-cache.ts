import { bytesToHex } from '@noble/hashes/utils.js';
import type { StoredFile } from './manifest.ts';

export interface Contents {
  bytes: Uint8Array<ArrayBuffer>;
  headers: Headers;
}

/**
 * One site's files in Cache Storage. Nothing is kept until `create` is called, which only the app
 * does, so the widget and the library store nothing. A store that is blocked or full acts as empty.
 */
export class FileCache {
  readonly #name: string;

  constructor(base: URL) {
    this.#name = `undertone ${base.pathname}`;
  }

  async create(): Promise<void> {
    await caches.open(this.#name);
  }

  async erase(): Promise<void> {
    await caches.delete(this.#name);
  }

  /** The addresses of what is stored, or undefined if nothing can be. */
  list(): Promise<string[] | undefined> {
    return this.#use(async (cache) => (await cache.keys()).map(({ url }) => url));
  }

  /** A damaged file is dropped, and counts as missing. */
  get(url: URL, { sha256 }: StoredFile): Promise<Contents | undefined> {
    return this.#use(async (cache) => {
      const response = await cache.match(url);
      if (!response) return undefined;
      const bytes = new Uint8Array(await response.arrayBuffer());
      const hash = bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
      if (hash === sha256) return { bytes, headers: response.headers };
      await cache.delete(url);
      return undefined;
    });
  }

  /** The headers are kept for the type, and for the policy that a worker takes from them. */
  async put(url: URL, contents: Contents): Promise<void> {
    const headers = new Headers(contents.headers);
    for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
    await this.#use((cache) => cache.put(url, new Response(contents.bytes, { headers })));
  }

  async delete(url: string): Promise<void> {
    await this.#use((cache) => cache.delete(url));
  }

  async #use<T>(work: (cache: Cache) => Promise<T>): Promise<T | undefined> {
    try {
      return (await caches.has(this.#name)) ? await work(await caches.open(this.#name)) : undefined;
    } catch {
      return undefined;
    }
  }
}
