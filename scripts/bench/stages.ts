import { percent, table } from '../evaluate/markdown.ts';
import { timeApp } from './app.ts';
import { type Arena, PAGES } from './arena.ts';
import { median, whole } from './figures.ts';
import type { Profile } from './page/profile.ts';
import { timeEngine } from './races.ts';
import { warmUp } from './rounds.ts';

const OPERATORS = {
  'Integer matrix products': ['MatMulIntegerToFloat'],
  'Float matrix products (the last layer)': ['MatMul'],
  Attention: ['MultiHeadAttention'],
  Normalisation: ['InstanceNormalization', 'LayerNormalization'],
  GELU: ['FastGelu'],
  'Scaling, adding and rounding': ['Mul', 'Add', 'QuantizeLinear'],
};

interface Round extends Profile {
  /** Multiply-adds a second. */
  limit: number;
  engine: number;
  page: number;
}

/** Where the time of one answer in the page goes, and how near its products are to the limit. */
export async function stages(arena: Arena): Promise<string> {
  const [ours, app] = [await arena.openIsolated(PAGES.ours), await arena.openApp()];
  const profile = (hand: string[]): Promise<Profile> =>
    ours.evaluate((hand) => window.ours.profile(hand), hand);
  await warmUp(arena, [profile, (hand) => timeEngine(ours, hand), (hand) => timeApp(app, hand)]);
  const count = arena.size(7) + 1;
  const measure = async (texts: (count: number) => string[], each: number): Promise<Round[]> => {
    const unread = texts(count * each);
    const rounds: Round[] = [];
    while (unread.length > 0) {
      const hand = unread.splice(0, each);
      rounds.push({
        ...(await profile(hand)),
        limit: await ours.evaluate(() => window.ours.simdLimit()),
        engine: await timeEngine(ours, hand),
        page: await timeApp(app, hand),
      });
    }
    return rounds.slice(1);
  };
  const posts = await measure(arena.texts.postsOf150Words, 10);
  const inputs = [await measure(arena.texts.sentences, 40), posts];
  for (const page of [ours, app]) await page.close();

  const columns = inputs.map((rounds) => {
    const parts = rounds.map(breakDown);
    // A difference of two timings can come out under zero.
    return Object.keys(parts[0]!).map((name) =>
      Math.max(0, median(parts.map((each) => each[name]!))),
    );
  });
  const rows = Object.keys(breakDown(posts[0]!)).map((name, at) => [
    name,
    ...columns.map(
      (column) => `${column[at]!.toFixed(2)} ms, ${percent(column[at]! / sum(column))}`,
    ),
  ]);
  const limit = median(inputs.flat().map((round) => round.limit));
  const rates = inputs.map((rounds) => {
    const reached = median(rounds.map((round) => rateOf(round) / round.limit));
    return `${whole(100 * reached)}% of it`;
  });
  return [
    table(['Stage', 'One sentence', 'One post'], rows),
    `The WASM SIMD limit on this machine is ${whole(limit / 1e9)} billion multiply-adds a second. The integer products reach ${rates[0]} for a sentence, and ${rates[1]} for a post.`,
  ].join('\n\n');
}

function rateOf({ integerMultiplyAdds, operators }: Round): number {
  return (1000 * integerMultiplyAdds) / operators.MatMulIntegerToFloat!;
}

function breakDown({ stages, operators, engine, page }: Round): Record<string, number> {
  const { split, clean, language, tokenize, encode, all } = stages;
  const kernels = Object.entries(OPERATORS).map(
    ([name, kinds]) => [name, sum(kinds.map((kind) => operators[kind] ?? 0))] as const,
  );
  return {
    'Splitting and cleaning': split + clean,
    'Checking the language': language,
    Tokenizing: tokenize,
    ...Object.fromEntries(kernels),
    'The rest of the runtime': encode - sum(kernels.map(([, spent]) => spent)),
    'Signs, pooling and the cache': all - encode - split - clean - language - tokenize,
    'To the worker and back': engine - all,
    'Rendering and layout': page - engine,
  };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
