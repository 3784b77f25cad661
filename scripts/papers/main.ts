// Measures each model that has changed since data/papers/results.json, and rewrites the table.
import { readFileSync, writeFileSync } from 'node:fs';
import { estimateRates } from '../../src/analysis/intervals.ts';
import { decimal, percent, print, table, writeSections } from '../evaluate/markdown.ts';
import { defaultJudge, folderJudge, folderOf } from './judges.ts';
import { measure, type Result } from './measure.ts';

const RESULTS = 'data/papers/results.json';

/** By recipe: what each is called, and what its paper claims. */
const MODELS: Record<string, [name: string, claim: string]> = {
  'small-bert': ['Small BERT, as stated (shipped)', '97% ± 0.5'],
  'small-bert-searched': ['Small BERT, our search’s best trial', '97.4%'],
  'small-bert-256': ['Small BERT, 256 tokens', 'within 0.5 points'],
  'small-bert-stopless': ['Small BERT, no stop words', '85%'],
  'kaggle-minilm': ['MiniLM-L6 on the Kaggle set', ''],
  'kaggle-e5': ['E5-small on the Kaggle set', ''],
  'distilbert-synthetic': ['DistilBERT, synthetic', '100% and 97%'],
  distilbert: ['DistilBERT, synthetic and real (shipped)', ''],
  undertone: ['**Undertone**', ''],
};

const results = JSON.parse(readFileSync(RESULTS, 'utf8')) as Record<string, Result>;
for (const id of Object.keys(MODELS)) {
  const folder = id === 'undertone' ? undefined : folderOf(id);
  if (!folder && id !== 'undertone') continue;
  const judge = await (folder ? folderJudge(folder) : defaultJudge());
  if (results[id]?.sha256 === judge.sha256) continue;
  console.error(`Measuring ${id}`);
  results[id] = await measure(judge, folder);
  writeFileSync(RESULTS, `${JSON.stringify(results, null, 2)}\n`);
}

function ownCells(own: Result['own']): string[] {
  if (!own) return ['', '', ''];
  const { value, low, high } = estimateRates(own.counts).accuracy!;
  const { truePositive, falseNegative, falsePositive, trueNegative } = own.counts;
  return [
    percent(own.validation),
    `${(100 * value).toFixed(2)}% (${percent(low)} to ${percent(high)})`,
    [truePositive, falseNegative, falsePositive, trueNegative].join(', '),
  ];
}

const header = ['Model', 'Claimed', 'Validation', 'Its own test set', 'TP, FN, FP, TN'];
const section = {
  papers: table(
    [...header, '`pirina` (AUC)', 'Ordinary posts flagged', 'Behaviour cases'],
    Object.entries(MODELS).flatMap(([id, names]) => {
      if (!results[id]) return [];
      const { own, pirina, ordinary, behaviour } = results[id];
      const real = `${percent(pirina.accuracy)} (${decimal(pirina.auc)})`;
      return [
        [...names, ...ownCells(own), real, percent(ordinary.flagged), percent(behaviour.accuracy)],
      ];
    }),
  ),
};
await print(section);
await writeSections('docs/papers.md', section);
