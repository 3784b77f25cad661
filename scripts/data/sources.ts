import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readJsonl } from './jsonl.ts';

/** A line of data/sources.json. */
export interface Source {
  file: string;
  use: 'train' | 'test' | 'paper';
  /** The columns that hold text. */
  text: string[];
  /** A group such as `ordinary`, or `column NAME`. */
  label: string;
  header?: false;
  repo: string;
  commit: string;
  /** A folder, with one text a file, if it ends in a slash. */
  path: string;
  sha256: string;
}

export interface Post {
  source: Source;
  row: number;
  fields: Record<string, string>;
  /** The text columns, a paragraph each. */
  text: string;
  group: string;
}

export function readSources(): Source[] {
  return JSON.parse(readFileSync('data/sources.json', 'utf8')) as Source[];
}

export function readPosts(folder: string, source: Source): Post[] {
  const column = /^column (.+)/.exec(source.label)?.[1];
  return readRecords(join(folder, source.file), source).map((fields, row) => ({
    source,
    row,
    fields,
    text: source.text
      .map((name) => fields[name] ?? '')
      .filter((text) => !/^\s*(\[(deleted|removed)\]\s*)?$/.test(text))
      .join('\n\n'),
    group: column ? fields[column]! : source.label,
  }));
}

function readRecords(path: string, source: Source): Record<string, string>[] {
  if (path.endsWith('.jsonl')) return readJsonl(path);
  return parse<Record<string, string>>(readFileSync(path), {
    columns: source.header === false ? ['0', '1', '2'] : true,
    delimiter: path.endsWith('.tsv') ? '\t' : ',',
    relax_quotes: true,
  });
}
