import { distinct } from './duplicates.ts';
import type { LabelledPost, Signs, Split, TextLabel } from './labels.ts';
import type { Post } from './sources.ts';

export interface Scored {
  text: string;
  positive: boolean;
}

/** What scripts/evaluate measures on, for validation or for test. */
export interface Sets {
  posts: { text: string; label: TextLabel }[];
  sentences: { text: string; signs: Signs }[];
  ordinary: { text: string }[];
  /** Sets that others labelled, or that are labelled by forum. */
  outside: Record<string, Scored[]>;
}

export function labelledSets(
  labels: LabelledPost[],
  split: Split,
): Pick<Sets, 'posts' | 'sentences'> {
  const own = labels.filter((labelled) => labelled.split === split);
  return {
    posts: own.flatMap(({ post, label }) => (label ? [{ text: post.text, label }] : [])),
    sentences: own.flatMap(({ sentences }) => sentences),
  };
}

/** From the records of training sources that were set aside. */
export function validationForums(posts: Post[]): Pick<Sets, 'ordinary' | 'outside'> {
  return {
    ordinary: ordinary(posts.filter(({ source }) => source.file.startsWith('reddit-2013/'))),
    outside: { forums: contrast(posts, ['depression'], ['hardship']) },
  };
}

export function testForums(posts: Post[]): Pick<Sets, 'ordinary' | 'outside'> {
  const from = (file: RegExp): Post[] => posts.filter(({ source }) => file.test(source.file));
  const irf = from(/^irf/).map((post) => {
    const isMarked = post.fields.belong === '1' || post.fields.burden === '1';
    return { ...post, group: isMarked ? 'marked' : 'unmarked' };
  });
  const cssrs = from(/^cssrs/).map((post) => ({
    ...post,
    text: splitPythonList(post.text).join('\n\n'),
  }));
  return {
    ordinary: ordinary(posts),
    outside: {
      pirina: contrast(from(/^pirina\/reddit_(non_)?depression/), ['depression'], ['hardship']),
      murarka: contrast(from(/^murarka/), ['depression'], ['none']),
      irf: contrast(irf, ['marked'], ['unmarked']),
      cssrs: contrast(cssrs, ['Ideation', 'Behavior', 'Attempt'], ['Supportive']),
    },
  };
}

function ordinary(posts: Post[]): Sets['ordinary'] {
  return distinct(posts.filter(({ group }) => group === 'ordinary')).map(({ text }) => ({ text }));
}

function contrast(posts: Post[], positive: string[], negative: string[]): Scored[] {
  return distinct(posts)
    .filter(({ group }) => positive.includes(group) || negative.includes(group))
    .map(({ text, group }) => ({ text, positive: positive.includes(group) }));
}

/** `cssrs` holds a user's posts in one cell, as ['first', 'second']. */
export function splitPythonList(list: string): string[] {
  return list.replace(/^\[['"]|['"]\]$/g, '').split(/['"], ['"]/);
}
