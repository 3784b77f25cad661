import { CONDITION_IDS, POSTS } from '../../src/analysis/conditions.ts';
import { draw, pick } from '../data/random.ts';
import type { Group, Pools } from './posts.ts';

export interface Recipe {
  length: number;
  /** Each of these gives `share` of the posts. */
  forums: Group[];
  share: number;
  /** Where the other posts come from. */
  rest: Group[];
  /** The share of their pool that those come from. It is one stretch, so a small one is few forums. */
  breadth: number;
}

/** A line of what scripts/train/conditions.py reads. */
interface Lesson<T> {
  /** An entry of several posts stands for a long one. */
  entries: T[][];
  targets: number[];
  isControl: boolean;
}

const SHARE = { least: 0.1, most: 0.6 };

/** People keep to a few topics. Without such histories, a keen dieter or dreamer would look unwell. */
const BREADTHS = [1, 1, 0.3, 0.15, 0.06, 0.03];

/** Without longer entries, a writer of long ordinary ones would look unwell: they hold more signs. */
const POSTS_AN_ENTRY = [1, 1, 1, 1, 2, 3];

/** The histories of each batch. Some have two conditions, so that one does not rule out another. */
const BATCH: Group[][] = [
  ...[...CONDITION_IDS, 'hardship' as const].flatMap((group) => [[group], [group]]),
  ...Array<Group[]>(8).fill([]),
];
const PAIRS_A_BATCH = 3;

/** One invented history of real posts, in random order. It depends on `key` alone. */
export function assemble<T>(pools: Pools<T>, recipe: Recipe, key: string): T[] {
  return assembleJoined(pools, recipe, 1, key).flat();
}

/** Every history of a batch has one length. Short ones are commoner, as they are in use. */
export function trainingBatches<T>(pools: Pools<T>, steps: number): Lesson<T>[][] {
  return Array.from({ length: steps }, (_, step) => {
    const spread = draw(`length ${step}`) ** 1.5;
    const length = Math.round(POSTS.fewest * (POSTS.most / POSTS.fewest) ** spread);
    const joined = pick(POSTS_AN_ENTRY, `joined ${step}`);
    const pairs = Array.from({ length: PAIRS_A_BATCH }, (_, at) =>
      choose([...CONDITION_IDS], 2, `pair ${step} ${at}`),
    );
    return [...BATCH, ...pairs].map((forums, at) => {
      const key = `${step} ${at}`;
      const most = SHARE.most / Math.max(1, forums.length);
      const share = SHARE.least + (most - SHARE.least) * draw(`share ${key}`);
      const breadth = pick(BREADTHS, `breadth ${key}`);
      const recipe: Recipe = { length, forums, share, rest: ['ordinary', 'none'], breadth };
      return {
        entries: assembleJoined(pools, recipe, joined, key),
        targets: CONDITION_IDS.map((id) => Number(forums.includes(id))),
        isControl: forums.length === 0,
      };
    });
  });
}

/** Each entry is `joined` posts of one group. */
export function assembleJoined<T>(
  pools: Pools<T>,
  { length, forums, share, rest, breadth }: Recipe,
  joined: number,
  key: string,
): T[][] {
  const take = (groups: Group[], count: number, part = 1): T[][] => {
    const all = ([] as T[]).concat(...groups.map((group) => pools[group]));
    const size = Math.ceil(part * all.length);
    const start = Math.floor(draw(`topics ${key}`) * (all.length - size + 1));
    const pool = all.slice(start, start + size);
    const posts = choose(pool, count * joined, `${groups.join()} ${key}`);
    return Array.from({ length: count }, (_, at) => posts.slice(at * joined, (at + 1) * joined));
  };
  const own = forums.flatMap((forum) => take([forum], Math.round(share * length)));
  return choose([...own, ...take(rest, length - own.length, breadth)], length, `order ${key}`);
}

/** Shuffles `items` as far as it needs to. None is chosen twice until all have been. */
function choose<T>(items: T[], count: number, key: string): T[] {
  return Array.from({ length: count }, (_, turn) => {
    const at = turn % items.length;
    const other = at + Math.floor(draw(`${turn} ${key}`) * (items.length - at));
    [items[at], items[other]] = [items[other]!, items[at]!];
    return items[at];
  });
}
