import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Sentence } from '../analysis/analysis.ts';
import { type AnyOutcome, cell, type Fields, fold, type InputRecord, type Row } from './record.ts';

export interface ExportOptions {
  format: 'csv' | 'jsonl';
  per: 'text' | 'sentence';
  /** The user's own columns, if they are kept. */
  columns: string[] | undefined;
  /** Matches the columns that hold or give away the text, if that is to be left out. */
  withheld: ((column: string) => boolean) | undefined;
  /** Of a model other than Undertone's. In CSV each has a column for its score. */
  labels?: string[] | undefined;
}

/** What a paper needs to cite a run. */
export interface Provenance {
  model: string;
  model_sha256: string;
  version: string;
  backend: string;
}

export interface Exported {
  index: number;
  record: InputRecord;
  fields: Fields;
  outcome: AnyOutcome;
  provenance: Provenance;
}

export interface Writer {
  header: string;
  /** One line, or one for each sentence. */
  lines(exported: Exported): string;
}

const RESULT = ['index', 'id', 'label', 'score', 'reason', 'support', 'signs', 'date', 'author'];
const SENTENCE = ['sentence', 'start', 'end', 'sentence_score'];
const PROVENANCE = ['model', 'model_sha256', 'version', 'backend'];

/** Such as `clean_text`, `Q2_TEXT` or `extended_tweet.full_text`, but not `text_id`. */
const MORE_TEXT = /^title$|(^|[ ._-])(text|body)$|^text[ ._-](clean|raw|orig)/i;

export function withholding(text: string[], revealing?: RegExp): (column: string) => boolean {
  const names = new Set(text.map(fold));
  return (column) =>
    names.has(fold(column)) || MORE_TEXT.test(column) || Boolean(revealing?.test(column));
}

export function createWriter(options: ExportOptions): Writer {
  return options.format === 'csv' ? csvWriter(options) : jsonWriter(options);
}

function jsonWriter(options: ExportOptions): Writer {
  const { per, columns, withheld } = options;
  return {
    header: '',
    lines(exported) {
      const { record, fields, provenance } = exported;
      const own = columns && {
        ...(per === 'text' && !withheld && 'text' in record && { text: record.text }),
        columns: Object.fromEntries(Object.entries(fields).filter(([name]) => !withheld?.(name))),
      };
      return partsOf(exported, options)
        .map((part) => `${JSON.stringify({ ...part, ...provenance, ...own })}\n`)
        .join('');
    },
  };
}

function csvWriter(options: ExportOptions): Writer {
  const { per, columns = [], withheld, labels = [] } = options;
  const sentence = per === 'text' ? [] : withheld ? SENTENCE : [...SENTENCE, 'sentence_text'];
  const ours = [...RESULT, ...sentence, ...PROVENANCE];
  const scored = labels.map((label) => `score_${label}`);
  const reserved = [...ours, ...scored.map(fold)];
  const own = columns.filter((name) => !withheld?.(name));
  const taken = new Set([...reserved, ...own.map(fold)]);
  const renamed = own.map((name) => {
    if (!reserved.includes(fold(name))) return name;
    while (taken.has(fold(name))) name = `input_${name}`;
    return name;
  });
  // Where Excel splits at semicolons, an unquoted one could start a cell with a formula.
  const write = (rows: unknown[][]): string =>
    stringify(rows, { escape_formulas: true, quoted_match: /[;\t\r]/ });

  return {
    // Without the byte-order mark, Excel reads UTF-8 as a local code page.
    header: `\ufeff${write([[...ours, ...scored, ...renamed]])}`,
    lines(exported) {
      const kept = own.map((name) => asNumberIfNegative(cell(exported.fields, name)));
      return write(
        partsOf(exported, options).map((part) => {
          const label = asNumberIfNegative(part.label!);
          const values: Fields = { ...part, ...exported.provenance, label, signs: signsOf(part) };
          const scores = labels.map((each) => ('scores' in part ? part.scores![each] : undefined));
          return [...ours.map((name) => values[name]), ...scores, ...kept];
        }),
      );
    },
  };
}

type Part = Partial<Row<AnyOutcome>> & { signs?: Sentence['signs'] };

/** A record with no sentences still gets its row, so that each is accounted for. */
function partsOf({ index, record, outcome }: Exported, { per, withheld }: ExportOptions): Part[] {
  const { id, date, author } = record;
  const row: Row<AnyOutcome> = { index, id, date, author, ...outcome };
  if (per === 'text' || !('sentences' in row)) return [row];
  const { sentences, ...whole } = row;
  if (sentences.length === 0) return [whole];
  return sentences.map(({ start, end, score, signs }, sentence) => ({
    ...whole,
    sentence,
    start,
    end,
    sentence_score: score,
    signs,
    ...(!withheld && 'text' in record && { sentence_text: record.text.slice(start, end) }),
  }));
}

function signsOf(part: Part): string {
  const sentences = ('sentences' in part && part.sentences) || [];
  const signs = part.signs ?? sentences.flatMap((sentence) => sentence.signs);
  return [...new Set(signs.map(({ id, status }) => `${id}:${status}`))].join(' ');
}

/** -3 is no formula, and an apostrophe before it would spoil a column of numbers. */
function asNumberIfNegative(text: string): string | number {
  return /^-\d/.test(text) && String(Number(text)) === text ? Number(text) : text;
}
