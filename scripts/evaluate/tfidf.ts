import { clean } from '../../src/analysis/clean.ts';
import { sigmoid } from '../../src/analysis/pooling.ts';
import { readJsonl } from '../data/jsonl.ts';
import { PREPARED } from '../data/paths.ts';
import type { Row } from '../data/rows.ts';
import { type Features, fitLogistic, logitOf } from './logistic.ts';

const MIN_TEXTS = 3;

/** The baseline: logistic regression on words and word pairs, from the real posts that the teacher saw. */
export function trainTfIdf(): (text: string) => number {
  const rows = readJsonl<Row>(`${PREPARED}/labelled.jsonl`)
    .filter(({ kind, label }) => kind !== 'written' && (label === 0 || label === 1))
    .map(({ sentences, label }) => ({
      terms: termsOf(sentences.join(' ')),
      positive: label === 1,
    }));
  const textCounts = tally(rows.flatMap(({ terms }) => [...terms.keys()]));
  const kept = [...textCounts].filter(([, count]) => count >= MIN_TEXTS);
  const columns = new Map(
    kept.map(([term, count], index) => [term, { index, idf: 1 + Math.log(rows.length / count) }]),
  );

  const featuresOf = (terms: Map<string, number>): Features => {
    const features = [...terms].flatMap(([term, count]): Features => {
      const column = columns.get(term);
      return column ? [[column.index, (1 + Math.log(count)) * column.idf]] : [];
    });
    const norm = Math.hypot(...features.map(([, value]) => value));
    return [
      ...features.map(([index, value]): [number, number] => [index, value / norm]),
      [kept.length, 1],
    ];
  };
  const examples = rows.map(({ terms, positive }) => ({ features: featuresOf(terms), positive }));
  const weights = fitLogistic(examples, kept.length + 1, 4, 1e-5);
  // Balanced accuracy weighs both classes alike, so the training set's odds are taken out.
  const positives = rows.filter(({ positive }) => positive).length;
  const odds = Math.log(positives / (rows.length - positives));
  return (text) => sigmoid(logitOf(weights, featuresOf(termsOf(clean(text)))) - odds);
}

function termsOf(text: string): Map<string, number> {
  const words =
    text
      .toLowerCase()
      .replaceAll("'", '')
      .match(/\p{L}+/gu) ?? [];
  return tally([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);
}

function tally(terms: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}
