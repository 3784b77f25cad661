import { stringify } from 'csv-stringify/sync';
import type { Row } from './record.ts';

export interface Format {
  header: string;
  line(row: Row): string;
}

const COLUMNS = ['index', 'id', 'label', 'score', 'reason', 'support', 'signs'];

function signsOf(row: Row): string {
  const signs = 'sentences' in row ? row.sentences.flatMap((sentence) => sentence.signs) : [];
  return [...new Set(signs.map(({ id, status }) => `${id}:${status}`))].join(' ');
}

export const FORMATS = {
  jsonl: { header: '', line: (row) => `${JSON.stringify(row)}\n` },
  csv: {
    // Without the byte-order mark, Excel reads UTF-8 as a local code page.
    header: stringify([COLUMNS], { bom: true }),
    line: (row) =>
      stringify([{ ...row, signs: signsOf(row) }], { columns: COLUMNS, escape_formulas: true }),
  },
} satisfies Record<string, Format>;
