import { FileCache } from '../../engine/file-cache.ts';
import { addressOf, fetchFile } from '../../engine/store.ts';
import type { Inventory, SiteFile } from '../protocol.ts';

/** One version of the site on this device. Versions share the files that they have in common. */
export class LocalCopy {
  readonly #base: URL;
  readonly #files: SiteFile[];
  readonly #cache: FileCache;

  constructor(base: URL, files: SiteFile[]) {
    this.#base = base;
    this.#files = files;
    this.#cache = new FileCache(base);
  }

  /** Undefined for a request that is not the service worker's to answer. */
  respond(request: Request): Promise<Response> | undefined {
    const url = new URL(request.url);
    // An address with a hash is the engine's, which has already looked in the cache.
    if (url.search && request.mode !== 'navigate') return undefined;
    const wanted = url.origin + url.pathname.replace(/\/$/, '/index.html');
    const file = this.#files.find(({ path }) => new URL(path, this.#base).href === wanted);
    if (!file) return undefined;
    return this.#cache
      .get(addressOf(this.#base, file), file)
      .then((stored) => (stored ? new Response(stored.bytes, stored) : fetch(request)));
  }

  async inspect(): Promise<Inventory> {
    const inventory = { bytes: { app: 0, model: 0, runtime: 0, gpu: 0, chosen: 0 }, isWhole: true };
    for (const file of await this.#needed()) {
      if (await this.#has(file)) inventory.bytes[file.part] += file.size;
      // WebAssembly answers without the GPU's files.
      else if (file.part !== 'gpu' && file.part !== 'chosen') inventory.isWhole = false;
    }
    return inventory;
  }

  /** Rejects if a download fails. Stops at the first file that the store does not take. */
  async store(filter: (file: SiteFile) => boolean = () => true): Promise<void> {
    if (!(await this.#cache.list())) return;
    for (const file of (await this.#needed()).filter(filter)) {
      await fetchFile(this.#base, file, () => undefined, { cache: this.#cache });
      if (!(await this.#cache.list())?.includes(addressOf(this.#base, file).href)) return;
    }
  }

  async dropOtherVersions(): Promise<void> {
    const own = new Set(this.#files.map((file) => addressOf(this.#base, file).href));
    for (const url of (await this.#cache.list()) ?? []) {
      if (!own.has(url)) await this.#cache.delete(url);
    }
  }

  async #has(file: SiteFile): Promise<boolean> {
    return (await this.#cache.get(addressOf(this.#base, file), file)) !== undefined;
  }

  /**
   * The GPU's files are needed only where the engine has stored its runtime, in any version.
   * Another model's are never fetched from here: they are kept and counted once a user has them.
   */
  async #needed(): Promise<SiteFile[]> {
    const stored = (await this.#cache.list()) ?? [];
    const usesGpu = stored.some((url) => url.includes('/runtime-webgpu-'));
    return this.#files.filter((file) =>
      file.part === 'chosen'
        ? stored.includes(addressOf(this.#base, file).href)
        : file.part !== 'gpu' || usesGpu,
    );
  }
}
