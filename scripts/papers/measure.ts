import { readFileSync } from 'node:fs';
import { accuracy, auc, count, type Counts, share } from '../../src/analysis/metrics.ts';
import { readJsonl } from '../data/jsonl.ts';
import { sample } from '../data/random.ts';
import { readSets } from '../evaluate/analysed.ts';
import type { Judge } from './judges.ts';
import { readTask } from './task.ts';

/** The same for every model, and few, since DistilBERT takes half a second over a post. */
const SAMPLE = { pirinaEach: 100, ordinary: 250 };

export interface Result {
  sha256: string;
  bytes: number;
  /** On the test rows of the task that it was trained for. */
  own?: { validation: number; counts: Counts };
  pirina: { texts: number; accuracy: number; auc: number };
  ordinary: { texts: number; flagged: number };
  behaviour: { texts: number; accuracy: number };
}

/** What finetune.py leaves in a model's folder. */
interface Training {
  recipe: { rows: string };
  validation: number;
}

export async function measure(judge: Judge, folder?: string): Promise<Result> {
  const sets = readSets('test');
  const posts = [true, false].flatMap((truth) =>
    sample(
      sets.outside.pirina!.filter(({ positive }) => positive === truth),
      SAMPLE.pirinaEach,
    ),
  );
  const plain = sample(sets.ordinary, SAMPLE.ordinary).map(({ text }) => ({
    text,
    positive: false,
  }));
  const cases = readJsonl<{ text: string; label?: string }>('data/cases/behaviour.jsonl').flatMap(
    ({ text, label }) => (label ? { text, positive: label === 'depressive' } : []),
  );

  const pirina = await judge.score('pirina', posts);
  const ordinary = await judge.score('ordinary', plain);
  const behaviour = await judge.score('behaviour', cases);
  return {
    sha256: judge.sha256,
    bytes: judge.bytes,
    own: folder ? await measureOwn(judge, folder) : undefined,
    pirina: { texts: pirina.length, accuracy: accuracy(count(pirina)), auc: auc(pirina) },
    ordinary: { texts: ordinary.length, flagged: share(ordinary, ({ score }) => score >= 0.5) },
    behaviour: { texts: behaviour.length, accuracy: accuracy(count(behaviour)) },
  };
}

async function measureOwn(judge: Judge, folder: string): Promise<Result['own']> {
  const { recipe, validation } = JSON.parse(
    readFileSync(`${folder}/training.json`, 'utf8'),
  ) as Training;
  const outcomes = await judge.score(recipe.rows, readTask(recipe.rows).test, true);
  return { validation, counts: count(outcomes) };
}
