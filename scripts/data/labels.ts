import { readdirSync } from 'node:fs';
import type { SignId, Status } from '../../src/analysis/signs.ts';
import { readJsonl } from './jsonl.ts';
import type { Post } from './sources.ts';

export type Split = 'train' | 'validation' | 'test';
export type Signs = Partial<Record<SignId, Status>>;
export type TextLabel = 'depressive' | 'not-depressive' | 'borderline';

/** A whole text if it has a `label`, and otherwise sentences that stand alone. */
export interface Labelled {
  label?: TextLabel;

  sentences: { text: string; signs: Signs }[];
}

export interface LabelledPost extends Labelled {
  post: Post;
  split: Split;
}

/** A line of data/labels: offsets stand in for the third-party text. */
interface LabelLine {
  file: string;
  row: number;
  split: Split;
  label?: TextLabel;
  sentences?: { field: string; start: number; end: number; signs: Signs }[];
}

export function readLabels(postsByFile: Map<string, Post[]>): LabelledPost[] {
  return readFolder<LabelLine>('data/labels').map(({ file, row, split, label, sentences = [] }) => {
    const post = postsByFile.get(file)?.[row];
    if (!post) throw new Error(`${file} has no row ${row}. Is it the file in data/sources.json?`);
    const texts = sentences.map(({ field, start, end, signs }) => ({
      text: post.fields[field]!.slice(start, end),
      signs,
    }));
    return { post, split, label, sentences: texts };
  });
}

export function readWritten(): Labelled[] {
  return readFolder('data/written');
}

function readFolder<T>(folder: string): T[] {
  return readdirSync(folder)
    .sort()
    .flatMap((name) => readJsonl<T>(`${folder}/${name}`));
}
