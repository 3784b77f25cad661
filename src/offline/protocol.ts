import type { StoredFile } from '../engine/manifest.ts';

/** Where other apps post the text that they share. Only the service worker answers there. */
export const SHARE_PATH = 'share';

/** An address with this fragment, and a key after it, has a text waiting in the service worker. */
export const HELD_PREFIX = '#held-';

/** `chosen` is any model but Undertone's. */
export type Part = 'app' | 'model' | 'runtime' | 'gpu' | 'chosen';

export interface SiteFile extends StoredFile {
  part: Part;
}

export interface Inventory {
  /** Of the files that are stored and undamaged. */
  bytes: Record<Part, number>;
  /** Whether all that this device needs offline is there. */
  isWhole: boolean;
}

/** What the page can ask of the service worker. */
export interface Requests {
  inspect(): Promise<Inventory>;
  /** Stores what is missing, as far as the network and the store allow. */
  complete(): Promise<Inventory>;
  /** Has a waiting version take over. */
  activate(): Promise<void>;
  hold(key: string, text: string): void;
  take(key: string): string | undefined;
}
