import type { Analysis } from '../../analysis/analysis.ts';
import { count } from '../result/wording.ts';

export interface Highlights {
  /** Indexes of sentences, in order. */
  sentences: number[];
  /** What the highlights mean for this text. */
  caption: string;
}

export function findHighlights({ label, sentences }: Analysis): Highlights {
  const passing = sentences.flatMap(({ score }, index) => (score > 0.5 ? [index] : []));
  if (passing.length > 0) {
    const which = `${count(passing.length, 'sentence')} that would read as depressive alone`;
    const whole = label === 'not-depressive' ? ' The text as a whole does not.' : '';
    return { sentences: passing, caption: `Highlighted: ${which}.${whole}` };
  }
  if (label === 'not-depressive' || label === 'declined') {
    return { sentences: [], caption: 'No sentence reads as depressive alone.' };
  }
  const strongest = sentences.reduce(
    (best, { score }, index) => (score > sentences[best]!.score ? index : best),
    0,
  );
  return {
    sentences: [strongest],
    caption: 'No sentence reads as depressive alone. The one that comes closest is highlighted.',
  };
}
