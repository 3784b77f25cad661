import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { stopwords } from '@orama/stopwords/english';
import { download } from '../data/download.ts';
import { distinct, Seen } from '../data/duplicates.ts';
import { readJsonl } from '../data/jsonl.ts';
import { PREPARED, RAW } from '../data/paths.ts';
import { draw, sample } from '../data/random.ts';
import type { Row } from '../data/rows.ts';
import type { Scored } from '../data/sets.ts';
import { readPosts, readSources } from '../data/sources.ts';
import { clearPosts, readSets } from '../evaluate/analysed.ts';
import { synthesize } from './synthetic.ts';
import { ROWS, type Task, writeTask } from './task.ts';

const SYNTHETIC = { perClass: 2000, seed: 1, trainShare: 0.8 };
/** Sized for one core. The labels hold more. */
const MIXED = { posts: 3600, written: 4000, validation: 200 };
const LONG = { words: 40, keptShare: 0.15 };
const labels: Task['labels'] = ['not-depressive', 'depressive'];

async function kaggle(from: string | undefined, edit = (text: string) => text): Promise<Task> {
  const source = readSources().find(({ use }) => use === 'paper')!;
  if (!from) await download(source, RAW);
  const posts = readPosts(from ?? RAW, source);
  const split = JSON.parse(readFileSync('data/kaggle-split.json', 'utf8')) as Record<
    'train' | 'validation' | 'test',
    number[]
  >;
  const take = (rows: number[]): Scored[] =>
    rows.map((row) => ({ text: edit(posts[row]!.text), positive: posts[row]!.group === '1' }));
  return {
    labels,
    train: take(split.train),
    validation: take(split.validation),
    test: take(split.test),
  };
}

const withoutStopWords = (text: string): string =>
  text.replace(/\S+ ?/g, (word) => (stopwords.includes(word.trim()) ? '' : word));

/** Long posts cost the most to train on, and their length alone gives them away. */
function mostlyShort(task: Task): Task {
  const isKept = ({ text }: Scored): boolean =>
    text.split(' ').length <= LONG.words || draw(`keep ${text}`) < LONG.keptShare;
  return { ...task, train: task.train.filter(isKept) };
}

function synthetic(): Task {
  const sentences = synthesize(SYNTHETIC.perClass, SYNTHETIC.seed);
  const cut = SYNTHETIC.trainShare * sentences.length;
  // The paper has no third part. Nothing is chosen on this one.
  const rest = sentences.slice(cut);
  return { labels, train: sentences.slice(0, cut), validation: rest, test: rest };
}

function mixed({ train, test }: Task): Task {
  const rows = readJsonl<Row>(`${PREPARED}/labelled.jsonl`);
  const clear = (kind: Row['kind']): Scored[] =>
    distinct(
      rows
        .filter((row) => row.kind === kind && (row.label === 0 || row.label === 1))
        .map(({ sentences, label }) => ({ text: sentences.join(' '), positive: label === 1 })),
    );
  // The generator can make a sentence that is also a behaviour case.
  const cases = new Seen();
  for (const { text } of readJsonl<Scored>('data/cases/behaviour.jsonl')) cases.add(text);
  return {
    labels,
    train: [
      ...train.filter(({ text }) => !cases.overlaps(text)),
      ...sample(clear('labelled'), MIXED.posts),
      ...sample(clear('written'), MIXED.written),
    ],
    validation: sample(clearPosts(readSets('validation')), MIXED.validation),
    test,
  };
}

const { from } = parseArgs({ options: { from: { type: 'string' } } }).values;
const [posts, sentences] = [await kaggle(from), synthetic()];
for (const [name, task] of Object.entries({
  kaggle: posts,
  'kaggle-short': mostlyShort(posts),
  'kaggle-stopless': await kaggle(from, withoutStopWords),
  synthetic: sentences,
  mixed: mixed(sentences),
})) {
  writeTask(`${ROWS}/${name}.json`, task);
  console.log(`${name}: ${task.train.length} to train on, ${task.test.length} to test on`);
}
