import type { Span } from '../../analysis/sentences.ts';

/** The most that is rendered at once. A text of 2,000 words fits on one page. */
export const PAGE_LIMIT = { characters: 15_000, sentences: 300 };

export interface Page extends Span {
  /** The first sentence that is on this page or after it. */
  first: number;
}

/** A sentence, or the part of it that is on a page, with the white space before it. */
export interface Piece {
  sentence: number;
  gap: string;
  text: string;
}

/** Breaks between sentences, and inside one only if it is longer than a page. */
export function paginate(text: string, sentences: readonly Span[]): Page[] {
  const pages: Page[] = [];
  let first = 0;
  let start = 0;
  while (first < sentences.length) {
    start = Math.max(start, sentences[first]!.start);
    const limit = start + PAGE_LIMIT.characters;
    const stop = Math.min(sentences.length, first + PAGE_LIMIT.sentences);
    let next = first;
    while (next < stop && sentences[next]!.end <= limit) next++;
    const end = next > first ? sentences[next - 1]!.end : breakBefore(text, limit);
    pages.push({ start, end, first });
    start = end;
    first = next;
  }
  return pages;
}

export function piecesOf(text: string, sentences: readonly Span[], page: Page): Piece[] {
  const pieces: Piece[] = [];
  let at = page.start;
  for (let sentence = page.first; at < page.end; sentence++) {
    const start = Math.max(at, sentences[sentence]!.start);
    const end = Math.min(page.end, sentences[sentence]!.end);
    pieces.push({ sentence, gap: text.slice(at, start), text: text.slice(start, end) });
    at = end;
  }
  return pieces;
}

/** The index of the page on which a sentence starts. */
export function pageOf(pages: readonly Page[], sentence: Span): number {
  return pages.findIndex((page) => sentence.start < page.end);
}

/** After a nearby space if there is one, and never inside a surrogate pair. */
function breakBefore(text: string, limit: number): number {
  const reach = 100;
  const space = text.slice(limit - reach, limit).lastIndexOf(' ');
  if (space >= 0) return limit - reach + space + 1;
  return text.codePointAt(limit - 1)! > 0xffff ? limit - 1 : limit;
}
