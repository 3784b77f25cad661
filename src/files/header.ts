import { looksLikeDate } from './dates.ts';
import { roleOf } from './names.ts';
import { fold } from './record.ts';

/** A title, a subtitle and a few lines about the export fit in this many rows. */
const TOP_ROWS = 30;

export interface Header {
  /** -1 if the first row is a record already. */
  index: number;
  /** How strongly its cells look like the names of columns. */
  familiarity: number;
  /** Whether it has a name that could hardly be someone's words, as "last message" could. */
  isSure: boolean;
}

/** Finds the header among the first rows that are not empty. `wanted` are names that it has. */
export function findHeader(rows: string[][], wanted: string[] = []): Header {
  const width = commonest(rows.map(extent));
  const sure = ['text', ...wanted.map(fold)];
  const top = rows.slice(0, TOP_ROWS).map((row, index) => {
    const cells = row.map((cell) => cell.trim()).filter(Boolean);
    const roles = cells.map((cell) => (isProse(cell) ? undefined : roleOf(cell)));
    const weights = cells.map((cell, at) => {
      if (sure.includes(fold(cell)) || (width === 1 && roles[at] === 'text')) return 2;
      return roles[at] ? 1 : 0;
    });
    return {
      index,
      familiarity: weights.reduce<number>((sum, weight) => sum + weight, 0),
      isSure: cells.some((cell, at) => {
        const isPhrase = /\s/.test(cell) && roles[at] !== 'id' && roles[at] !== 'author';
        return sure.includes(fold(cell)) || (roles[at] !== undefined && !isPhrase);
      }),
      isFull: extent(row) >= width && cells.length >= Math.min(2, width),
      namesText: roles.includes('text'),
      hasFigure: cells.some(isFigure),
      hasProse: cells.some(
        (cell) => !sure.includes(fold(cell)) && (width === 1 ? isLoneText(cell) : isProse(cell)),
      ),
    };
  });

  const isOnlyNames = (row: (typeof top)[number]): boolean =>
    row.isSure && !row.hasFigure && !row.hasProse;

  // A record can hold the word "post" too, but comes after the row that names the text.
  const firstFull = top.find(({ isFull }) => isFull);
  const last = top.find((row) => row.isFull && row.namesText && !row.hasFigure)?.index ?? TOP_ROWS;
  const [best] = top
    .filter((row) => row.index <= last && row.familiarity >= 2)
    .filter((row) => row.index <= (firstFull?.index ?? last) || isOnlyNames(row))
    .sort((a, b) => b.familiarity - a.familiarity);
  if (best) return best;
  if (firstFull && !firstFull.hasFigure && (!firstFull.hasProse || firstFull.familiarity > 0)) {
    return firstFull;
  }
  // Where the records are wider than their header, or a line about the export comes first.
  return top.slice(0, 5).find(isOnlyNames) ?? { index: -1, familiarity: 0, isSure: false };
}

/** How many cells a row has, without the empty ones at its end. */
export function extent(cells: string[]): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

export function commonest(numbers: number[]): number {
  const often = (number: number): number => numbers.filter((each) => each === number).length;
  return [...new Set(numbers)].sort((a, b) => often(b) - often(a) || b - a)[0] ?? 0;
}

function isFigure(cell: string): boolean {
  return /^[-+]?\d[\d.,]*%?$/.test(cell) || looksLikeDate(cell);
}

/** With no other column to go by, a few words are a record, unless they ask the reader something. */
function isLoneText(cell: string): boolean {
  return /\s/.test(cell) && !(/[?:]$/.test(cell) && /\byour?\b/i.test(cell));
}

/** A question is not prose, since a form uses its questions as names. */
function isProse(cell: string): boolean {
  if (/[?:)]$/.test(cell)) return false;
  const words = cell.split(/\s+/, 5).length;
  return words === 5 || (words > 1 && (/[.!]$/.test(cell) || /^I['’ ]/i.test(cell)));
}
