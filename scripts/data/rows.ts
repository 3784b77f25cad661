import { clean } from '../../src/analysis/clean.ts';
import { splitSentences } from '../../src/analysis/sentences.ts';
import type { SignId } from '../../src/analysis/signs.ts';
import type { Labelled, Signs, TextLabel } from './labels.ts';
import { draw } from './random.ts';
import { withoutStop } from './rewrites.ts';
import type { Post } from './sources.ts';

/** A line of the files that scripts/train reads. */
export interface Row {
  kind: 'labelled' | 'written' | 'joined' | 'raw' | 'rewrite';
  /** Cleaned, as the engine would give them to the tokenizer. */
  sentences: string[];
  signs?: Signs[] | undefined;
  label?: number | undefined;
  /** Each sentence's label if read alone, where its signs settle that. */
  alone?: (number | null)[] | undefined;
  /** 1 for a depression forum and 0 for an ordinary or hardship one: a weak label. */
  forum?: number | undefined;
}

const TARGETS: Record<TextLabel, number> = { depressive: 1, borderline: 0.5, 'not-depressive': 0 };
const DEPRESSIVE: SignId[] = [
  'depressed_mood',
  'suicidal_ideas',
  'worthlessness_guilt',
  'pessimism',
  'loss_of_interest',
];
const RELATED: SignId[] = ['diminished_emotion', 'self_harm', 'loneliness', 'fatigue'];
const MAX_SENTENCES = 24;
const RUN_ON_WORDS = 60;

export function labelledRow(kind: Row['kind'], { label, sentences }: Labelled, post?: Post): Row {
  const target = label && TARGETS[label];
  if (post && sentences.length === 0) return { ...rawRow(post), kind, label: target };
  return {
    kind,
    sentences: sentences.map(({ text }) => clean(text)),
    signs: sentences.map(({ signs }) => signs),
    label: target,
    alone: sentences.map(({ signs }) => labelAlone(signs, label)),
    forum: post && forumOf(post),
  };
}

function labelAlone(signs: Signs, textLabel: TextLabel | undefined): number | null {
  const has = (id: SignId): boolean => signs[id] === 'present';
  if (DEPRESSIVE.some(has)) return (textLabel ?? 'depressive') === 'depressive' ? 0.95 : null;
  return textLabel === 'depressive' || textLabel === 'borderline' || RELATED.some(has) ? null : 0;
}

export function rawRow(post: Post): Row {
  const spans = splitSentences(post.text).slice(0, MAX_SENTENCES);
  const sentences = spans.map(({ start, end }) => clean(post.text.slice(start, end)));
  return { kind: 'raw', sentences, forum: forumOf(post) };
}

function forumOf({ group, source }: Post): number | undefined {
  if (group === 'depression' || /^(ltedi|irf)\//.test(source.file)) return 1;
  return ['ordinary', 'hardship', 'none'].includes(group) ? 0 : undefined;
}

/** The row as someone who uses no punctuation would type it. */
export function runOn(row: Row): Row {
  const sentences: string[] = [];
  const signs: Signs[] = [];
  row.sentences.forEach((sentence, index) => {
    const text = withoutStop(sentence).replaceAll(',', '');
    const joined = `${sentences.at(-1)} ${text}`;
    const own = row.signs?.[index] ?? {};
    if (index === 0 || joined.split(' ').length > RUN_ON_WORDS || draw(joined) < 0.1) {
      sentences.push(text);
      signs.push(own);
      return;
    }
    sentences[sentences.length - 1] = joined;
    const earlier = signs.pop()!;
    const present = Object.entries(earlier).filter(([, status]) => status === 'present');
    signs.push({ ...earlier, ...own, ...Object.fromEntries(present) });
  });
  return { ...row, sentences, signs: row.signs && signs, alone: undefined };
}
