import results from '../../../data/papers/results.json';
import { OtherModel } from './other-model.svelte.ts';

/** What `npm run papers` measured. */
export interface Figures {
  bytes: number;
  pirina: { accuracy: number; texts: number };
  ordinary: { flagged: number; texts: number };
}

export interface Entry {
  name: string;
  about: string;
  figures?: Figures;
  /** Undefined for Undertone's own. */
  model?: OtherModel;
}

export const UNDERTONE = {
  name: 'Undertone',
  about: 'The default. It shows the sentences and signs behind its answer.',
  figures: results.undertone,
} satisfies Entry;

export const DISTILBERT = {
  name: 'DistilBERT',
  about: 'A paper’s model, trained on real posts as well as its synthetic sentences. A label only.',
  figures: results.distilbert,
  model: new OtherModel('DistilBERT', { id: 'distilbert' }),
} satisfies Entry;

/** Only ever shown beside the others. */
export const SMALL_BERT = {
  name: 'Small BERT',
  about: 'A paper’s model, which learnt to tell long posts from tweets. Do not rely on its answer.',
  figures: results['small-bert'],
  model: new OtherModel('Small BERT', { id: 'small-bert' }),
} satisfies Entry;

export function entryOf(model: OtherModel): Entry {
  return { name: model.name, about: 'From your folder. It has not been measured here.', model };
}
