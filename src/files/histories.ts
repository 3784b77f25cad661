import type { Post } from '../analysis/history.ts';
import type { Outcome } from './record.ts';
import { presentSigns } from './tally.ts';

/** What a file holds of each author, in the order that they first appear. */
export class Authors<T> {
  readonly #items = new Map<string | null, T[]>();

  add(author: string | undefined, item: T): void {
    if (!this.#items.get(author ?? null)?.push(item)) this.#items.set(author ?? null, [item]);
  }

  /** A file that names nobody is one person's, whose name is null. */
  get histories(): [author: string | null, items: T[]][] {
    return [...this.#items].filter(([author]) => author !== null || this.#items.size === 1);
  }

  /** Beside named authors, records with no name may be anybody's. */
  get remark(): string | undefined {
    const nameless = this.#items.size > 1 && this.#items.get(null);
    return nameless ? `Records left out for having no author: ${nameless.length}.` : undefined;
  }
}

/** Undefined for a text that got no score. */
export function toPost(date: string | undefined, outcome: Outcome): Post | undefined {
  if (outcome.label === 'skipped' || outcome.label === 'declined') return undefined;
  const signs = outcome.sentences.flatMap((sentence) => sentence.signs);
  return { date, score: outcome.score, signs, present: presentSigns(outcome) };
}
