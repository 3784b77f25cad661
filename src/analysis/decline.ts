import { eld } from 'eld/extrasmall';
import type { DeclineReason } from './analysis.ts';
import { clean } from './clean.ts';
import type { Vocabulary } from './reader.ts';

const SAMPLE = { sentences: 40, length: 600 };

/** Why the model's score for a text would mean nothing, if it would not. */
export function reasonToDecline(
  sentences: string[],
  vocabulary: Vocabulary,
): DeclineReason | undefined {
  const stride = Math.ceil(sentences.length / SAMPLE.sentences);
  const sample = sentences
    .filter((_, index) => index % stride === 0)
    .map((sentence) => clean(sentence.slice(0, SAMPLE.length)))
    .join(' ')
    .toLowerCase();
  if (lengthOf(sample, /[^\P{L}\p{Script=Latin}]+/gu) > lengthOf(sample, /\p{Script=Latin}+/gu))
    return 'not-english';
  if ((sample.match(/\p{L}[\p{L}']*/gu) ?? []).length < 2) return 'too-short';
  return isForeign(sample, vocabulary) ? 'not-english' : undefined;
}

/**
 * Slang, dialect and typos fool a detector, and are missing from the vocabulary, but seldom both.
 * So a text is foreign only if the two agree.
 */
function isForeign(text: string, vocabulary: Vocabulary): boolean {
  const words = text.match(/\p{L}{3,}/gu) ?? [];
  const known = words.filter((word) => vocabulary.hasWord(word)).length / words.length;
  if (words.length < 4 || known >= 0.5) return false;

  const detected = eld.detect(text);
  const scores = detected.getScores();
  const best = scores[detected.language] ?? 0;
  const lead = best - (scores.en ?? 0);
  // The second case is for languages that the detector lacks, such as Swahili.
  return (best >= 0.66 && lead >= 0.1) || (words.length >= 8 && known < 0.1 && lead >= 0.1);
}

function lengthOf(text: string, pattern: RegExp): number {
  return (text.match(pattern) ?? []).join('').length;
}
