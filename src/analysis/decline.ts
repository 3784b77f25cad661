import type { DeclineReason } from './analysis.ts';
import { clean } from './clean.ts';
import type { Vocabulary } from './reader.ts';

const MIN_WORDS = 2;
const MIN_WORDS_TO_JUDGE = 6;
const MIN_KNOWN_SHARE = 0.3;

/** Why the model's score for this text would mean nothing, if it would not. */
export function reasonToDecline(text: string, vocabulary: Vocabulary): DeclineReason | undefined {
  const words =
    clean(text.slice(0, 4000))
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (words.length < MIN_WORDS) return 'too-short';
  const known = words.filter((word) => vocabulary.hasWord(word)).length;
  if (words.length >= MIN_WORDS_TO_JUDGE && known < MIN_KNOWN_SHARE * words.length)
    return 'not-english';
  return undefined;
}
