import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentences } from '../../../src/analysis/sentences.ts';
import { PAGE_LIMIT, pageOf, paginate, piecesOf } from '../../../src/app/evidence/pages.ts';

function layOut(text: string) {
  const sentences = splitSentences(text);
  const pages = paginate(text, sentences);
  return { sentences, pages, pieces: pages.map((page) => piecesOf(text, sentences, page)) };
}

const run = fc
  .tuple(
    fc.constantFrom('It rained all day. ', 'Hi.\n', 'and so on ', 'x', '😀', '\n', ' '),
    fc.oneof(
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 1, max: 2000 }),
      fc.constant(16_000),
    ),
  )
  .map(([unit, times]) => unit.repeat(Math.min(times, 40_000 / unit.length)));
const texts = fc.array(run, { maxLength: 5 }).map((runs) => runs.join(''));

test('pages are bounded, and hold every sentence whole and in order', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const { sentences, pages, pieces } = layOut(text);
      const rebuilt = sentences.map(() => '');
      const firstPages: number[] = [];
      pieces.forEach((onPage, index) => {
        const shown = onPage.map((piece) => piece.gap + piece.text).join('');
        expect(shown).toBe(text.slice(pages[index]!.start, pages[index]!.end));
        expect(shown.length).toBeLessThanOrEqual(PAGE_LIMIT.characters);
        expect(shown).not.toMatch(/\p{Surrogate}/u);
        expect(onPage.length).toBeLessThanOrEqual(PAGE_LIMIT.sentences);
        for (const piece of onPage) {
          rebuilt[piece.sentence] += piece.text;
          firstPages[piece.sentence] ??= index;
        }
      });
      expect(rebuilt).toEqual(sentences.map(({ start, end }) => text.slice(start, end)));
      expect(sentences.map((sentence) => pageOf(pages, sentence))).toEqual(firstPages);
    }),
    { numRuns: 50 },
  );
}, 30_000);

test('2,000 words fit on one page', () => {
  expect(
    layOut('We walked along the quiet harbour before dinner. '.repeat(250)).pages,
  ).toHaveLength(1);
});

test('a sentence longer than a page breaks between words', () => {
  const { pieces } = layOut('onwards '.repeat(4000));
  expect(pieces.length).toBeGreaterThan(1);
  for (const [piece] of pieces) expect(piece!.text).toMatch(/^onwards .* onwards ?$/);
});
