import { clean } from '../../src/analysis/clean.ts';
import { splitSentences } from '../../src/analysis/sentences.ts';

/** In letters. Two writers seldom share a longer sentence by chance. */
const TELLING_LENGTH = 45;

/** Letters only, since sets copy each other's posts with other case and punctuation. */
export function fingerprint(text: string): string {
  return clean(text)
    .toLowerCase()
    .replace(/[^\p{L}]/gu, '');
}

/** Remembers texts, and recognises one that repeats any of them whole or by a long sentence. */
export class Seen {
  readonly #keys = new Set<string>();

  add(text: string): void {
    for (const key of keysOf(text)) this.#keys.add(key);
  }

  overlaps(text: string): boolean {
    return keysOf(text).some((key) => this.#keys.has(key));
  }
}

/** Keeps the first of the items that have the same text. */
export function distinct<T extends { text: string }>(items: T[]): T[] {
  const keys = new Set<string>();
  return items.filter(({ text }) => keys.size < keys.add(fingerprint(text)).size);
}

function keysOf(text: string): string[] {
  const sentences = splitSentences(text).map(({ start, end }) =>
    fingerprint(text.slice(start, end)),
  );
  return [sentences.join(''), ...sentences.filter(({ length }) => length >= TELLING_LENGTH)];
}
