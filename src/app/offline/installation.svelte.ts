import { FileCache } from '../../engine/file-cache.ts';
import { ask } from '../../offline/ask.ts';
import type { Inventory } from '../../offline/protocol.ts';
import { reloadKeeping, takeHeldText } from './handover.ts';

export type Phase = 'storing' | 'ready' | 'incomplete' | 'unavailable' | 'erased';

/** The app's copy on this device: what it holds, and whether a newer version waits. */
export class Installation {
  phase = $state<Phase>('storing');
  bytes = $state.raw<Inventory['bytes']>();
  /** A newer version: one that waits, or one that another tab has let in. */
  update = $state.raw<ServiceWorker>();

  readonly #base: URL;
  readonly #box: { text: string };
  readonly #cache: FileCache;
  #registration: Promise<ServiceWorkerRegistration | undefined>;
  #checks: Promise<void> = Promise.resolve();

  constructor(base: URL, box: { text: string }) {
    this.#base = base;
    this.#box = box;
    this.#cache = new FileCache(base);
    this.#registration = this.#register();
  }

  /** Looks at what is stored, and fetches what has gone missing. */
  check(): void {
    this.#checks = this.#checks.then(() => this.#check());
  }

  /** After an erasure or a failure. */
  retry(): void {
    this.phase = 'storing';
    this.#registration = this.#register();
    this.check();
  }

  async lookForUpdate(): Promise<void> {
    // It fails whenever the device is offline.
    await (await this.#registration)?.update().catch(() => undefined);
  }

  async applyUpdate(): Promise<void> {
    const worker = this.update!;
    if (worker.state === 'installed') void ask(worker, 'activate');
    if (await reaches(worker, 'activated')) await reloadKeeping(worker, this.#box);
  }

  /** The service worker stays. Without it, text shared to an installed app would go to the server. */
  async erase(): Promise<void> {
    await this.#cache.erase();
    this.phase = 'erased';
    this.bytes = undefined;
  }

  async #register(): Promise<ServiceWorkerRegistration | undefined> {
    try {
      const { serviceWorker } = navigator;
      if (serviceWorker.controller) void this.#receiveText(serviceWorker.controller);
      // If this is refused, the service worker is still of use for shared text and updates.
      await this.#cache.create().catch(() => undefined);
      const registration = await serviceWorker.register(`${this.#base.href}sw.js`);
      registration.onupdatefound = () => void this.#offerUpdate(registration);
      void this.#offerUpdate(registration);
      return registration;
    } catch {
      this.phase = 'unavailable';
      return undefined;
    }
  }

  async #receiveText(worker: ServiceWorker): Promise<void> {
    const text = await takeHeldText(worker);
    if (text) this.#box.text = text + this.#box.text;
  }

  async #offerUpdate({ active, installing, waiting }: ServiceWorkerRegistration): Promise<void> {
    if (!active) return;
    if (waiting) this.update = waiting;
    if (installing && (await reaches(installing, 'installed'))) this.update = installing;
  }

  async #check(): Promise<void> {
    const registration = await this.#registration;
    if (!registration) return;
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    if (!worker || !(await reaches(worker, 'activated'))) return this.#show('incomplete');

    let inventory = await ask(worker, 'inspect');
    // A store that is full would have the same file downloaded at every check.
    if (this.phase === 'storing' || (this.phase === 'ready' && !inventory.isWhole)) {
      this.#show('storing', inventory);
      await this.#cache.create().catch(() => undefined);
      inventory = await ask(worker, 'complete');
    }
    this.#show(inventory.isWhole ? 'ready' : 'incomplete', inventory);
  }

  #show(phase: Phase, inventory?: Inventory): void {
    if (this.phase === 'erased') return;
    this.phase = phase;
    this.bytes = inventory?.bytes;
  }
}

/** False if the worker fails or is replaced first. */
async function reaches(worker: ServiceWorker, state: ServiceWorkerState): Promise<boolean> {
  while (worker.state !== state && worker.state !== 'redundant') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return worker.state === state;
}
