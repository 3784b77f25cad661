import { distinct } from '../data/duplicates.ts';
import { sample } from '../data/random.ts';
import { readSets } from '../evaluate/analysed.ts';

/** Real texts that all differ, the same in every run. */
export type Texts = Record<
  'sentences' | 'posts' | 'postsOf150Words' | 'labelledPosts',
  (count: number) => string[]
>;

/** The peer would cut off a text of many more words. */
const MOST_WORDS = 300;

export function readTexts(): Texts {
  const { posts, sentences, ordinary } = readSets('test');
  const from = (items: { text: string }[], fewest: number, most: number) => (count: number) => {
    const fitting = items.filter(({ text }) => {
      const words = text.split(/\s+/).length;
      // Undertone drops links, and would have fewer tokens to read than the peer.
      return words >= fewest && words <= most && !/https?:|www\./.test(text);
    });
    const chosen = sample(distinct(fitting), count).map(({ text }) => text);
    if (chosen.length < count) throw new Error(`Only ${chosen.length} of ${count} texts exist.`);
    return chosen;
  };
  return {
    sentences: from(sentences, 5, 40),
    posts: from(ordinary, 1, MOST_WORDS),
    postsOf150Words: from(ordinary, 135, 165),
    labelledPosts: from(posts, 1, Infinity),
  };
}
