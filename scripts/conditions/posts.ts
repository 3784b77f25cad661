import { CONDITION_IDS, type ConditionId, POSTS } from '../../src/analysis/conditions.ts';
import { distinct, fingerprint, Seen } from '../data/duplicates.ts';
import { readLabels, type Split } from '../data/labels.ts';
import { draw, sample } from '../data/random.ts';
import { splitPythonList } from '../data/sets.ts';
import { type Post, readPosts, readSources } from '../data/sources.ts';

/** `none` is ordinary too, but from the same years and collection as murarka's conditions. */
export const GROUPS = [...CONDITION_IDS, 'ordinary', 'none', 'hardship'] as const;
export type Group = (typeof GROUPS)[number];
export type Pools<T> = Record<Group, T[]>;

export interface Chosen {
  pools: Record<Split, Pools<string>>;
  /** The real users of `cssrs`, with the group that its authors put each in. */
  users: { group: string; posts: string[] }[];
}

/** Every group gets the same bounds, so that length says little about where a post is from. */
export const WORDS = { fewest: 30, most: 250 };

/**
 * The most posts of a group. False alarms come from rare ordinary posts that hold many signs, so
 * those pools are the largest. Reading them is most of the cost of training.
 */
const SIZES: Record<Split, Record<'ordinary' | 'other', number>> = {
  train: { ordinary: 6000, other: 800 },
  validation: { ordinary: 3500, other: 120 },
  test: { ordinary: 2000, other: 200 },
};

/** A real user's first posts: enough to be left with ten if one or two are declined. */
const USER_POSTS = 12;

const HELD_OUT = { validation: 0.16, test: 0.2, forums: 0.25 };

/**
 * Splits the forums' posts, before any history is assembled. No text is in two splits, and each
 * pool is in order of forum.
 */
export function choosePosts(folder: string): Chosen {
  const sources = readSources().filter(({ use }) => use !== 'paper');
  const postsByFile = new Map(sources.map((source) => [source.file, readPosts(folder, source)]));
  const all = [...postsByFile.values()].flat();
  const labelled = new Map(readLabels(postsByFile).map(({ post, split }) => [post, split]));
  const outside = all.filter(({ source }) => source.use === 'test');
  const testedOutside = new Set(outside.map(({ group }) => group));

  function splitOf(post: Post): Split | undefined {
    if (post.source.use === 'test') return 'test';
    // Thresholds must hold on new topics, so some ordinary forums are kept whole for setting them.
    if (post.group === 'ordinary' && draw(post.source.file) < HELD_OUT.forums) {
      return labelled.get(post) === 'test' ? undefined : 'validation';
    }
    const hasOwnTest = !testedOutside.has(post.group);
    const split = labelled.get(post) ?? drawSplit(post.text, hasOwnTest);
    return split === 'test' && !hasOwnTest ? undefined : split;
  }

  const candidates = all
    .filter(({ group }) => (GROUPS as readonly string[]).includes(group))
    // With that forum, the depression signal would stand in for a suicide-risk score.
    .filter(({ source }) => !source.file.includes('SuicideWatch'))
    .filter(({ text }) => text.split(/\s+/, WORDS.fewest).length === WORDS.fewest)
    .map((post) => ({ ...post, split: splitOf(post) }));

  const heldOut = new Seen();
  function choose(split: Split): Pools<string> {
    const pools = GROUPS.map((group) => {
      const own = candidates.filter((post) => post.split === split && post.group === group);
      const size = SIZES[split][group === 'ordinary' ? group : 'other'];
      const fresh = distinct(sample(own, 2 * size)).filter(({ text }) => !heldOut.overlaps(text));
      const texts = fresh
        .slice(0, size)
        .sort((a, b) => sources.indexOf(a.source) - sources.indexOf(b.source))
        .map(({ text }) => text);
      for (const text of texts) heldOut.add(text);
      return [group, texts.map(opening)];
    });
    return Object.fromEntries(pools) as Pools<string>;
  }
  const holdOut = (split: Split): void => {
    for (const [post, its] of labelled) if (its === split) heldOut.add(post.text);
  };

  // Each split keeps clear of all that was held out before it.
  const test = choose('test');
  for (const { text } of outside) heldOut.add(text);
  holdOut('test');
  const validation = choose('validation');
  holdOut('validation');
  const train = choose('train');

  const users = outside
    .filter(({ source }) => source.file.startsWith('cssrs/'))
    .map(({ group, text }) => ({ group, posts: splitPythonList(text) }))
    .filter(({ posts }) => posts.length >= POSTS.fewest)
    .map(({ group, posts }) => ({ group, posts: posts.slice(0, USER_POSTS).map(opening) }));
  return { pools: { train, validation, test }, users };
}

export function isCondition(group: Group): group is ConditionId {
  return (CONDITION_IDS as readonly Group[]).includes(group);
}

function drawSplit(text: string, hasOwnTest: boolean): Split {
  const at = draw(`condition ${fingerprint(text.slice(0, 200))}`);
  if (at < HELD_OUT.validation) return 'validation';
  return hasOwnTest && at < HELD_OUT.validation + HELD_OUT.test ? 'test' : 'train';
}

function opening(text: string): string {
  return new RegExp(`^\\s*(?:\\S+\\s*){1,${WORDS.most}}`).exec(text)?.[0] ?? '';
}
