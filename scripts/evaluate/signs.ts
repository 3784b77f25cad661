import { count, precisionRecall, share } from '../../src/analysis/metrics.ts';
import { SIGN_IDS, type SignId, type Status } from '../../src/analysis/signs.ts';
import type { Reliability } from '../../src/engine/manifest.ts';
import type { Sets } from '../data/sets.ts';
import { type Analysed, signOutcomes, signsOf } from './analysed.ts';

type Sentences = Analysed<Sets['sentences'][number]>[];

const MEASURED_STATUSES: Status[] = ['present', 'denied', 'past', 'other'];

export function signReliability(sentences: Sentences): [SignId, Reliability][] {
  return SIGN_IDS.map((id) => [
    id,
    reliabilityOf(count(signOutcomes(sentences, id), Number.MIN_VALUE)),
  ]);
}

/** Over the signs that were both labelled and found: a missed sign has no status to judge. */
export function statusReliability(sentences: Sentences): [Status, Reliability][] {
  const pairs = sentences.flatMap(({ analysis, signs }) =>
    Object.entries(signs).flatMap(([sign, labelled]) => {
      const found = signsOf(analysis).find(({ id }) => id === sign);
      return found ? [{ labelled, found: found.status }] : [];
    }),
  );
  return MEASURED_STATUSES.map((status) => {
    const outcomes = pairs.map(({ labelled, found }) => ({
      score: Number(found === status),
      positive: labelled === status,
    }));
    return [status, reliabilityOf(count(outcomes))];
  });
}

/** The share of texts in which each sign is found as present. */
export function presentShare(texts: Analysed<object>[], sign?: SignId): number {
  return share(texts, ({ analysis }) =>
    signsOf(analysis).some(({ id, status }) => status === 'present' && id === (sign ?? id)),
  );
}

function reliabilityOf(counts: ReturnType<typeof count>): Reliability {
  return { ...precisionRecall(counts), examples: counts.truePositive + counts.falseNegative };
}
