import type { Analysis } from '../../analysis/analysis.ts';
import {
  type Classification,
  isWorthClassifying,
  type Prediction,
} from '../../analysis/classification.ts';
import type { Member } from '../pool.ts';

/** A pool's member that answers with `other`, and asks `own`, Undertone's, about the help card. */
export function paired(own: Member, other: Member<Prediction>): Member<Analysis | Classification> {
  return {
    backend: 'wasm',
    loaded: Promise.all([other.loaded, own.loaded]).then(([info]) => info),
    async analyze(texts, options) {
      const analyses = await own.analyze(texts, options);
      const worthy = texts.filter((_, at) => isWorthClassifying(analyses[at]!));
      const predictions = await other.analyze(worthy, options);
      return analyses.map((each) =>
        isWorthClassifying(each) ? { ...predictions.shift()!, support: each.support } : each,
      );
    },
    close(reason) {
      own.close(reason);
      other.close(reason);
    },
  };
}
