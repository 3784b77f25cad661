import { Tokenizer } from '@huggingface/tokenizers';
import { windows } from '../../analysis/windows.ts';
import type { Contents } from './folder.ts';

/** A window's cost grows with its square, so even a model that takes more gets no more. */
const MOST_TOKENS = 512;
/** Windows overlap, and need room to move on. */
const FEWEST_TOKENS = 24;
/** These count positions from 2. */
const OFFSET_POSITIONS = /roberta|camembert|mpnet|longformer/;

/** Cuts a text into sequences that the model can take, each with its start and end tokens. */
export interface Splitter {
  /** All of the text. */
  windows(text: string): number[][];
  /** Only as much as fits in one, which is how the papers measure. */
  truncated(text: string): number[];
}

export function createSplitter({ config, tokenizer: json, tokenizerConfig }: Contents): Splitter {
  let tokenizer: Tokenizer;
  try {
    tokenizer = new Tokenizer(json, tokenizerConfig);
  } catch (cause) {
    throw new Error(`tokenizer.json could not be loaded. ${(cause as Error).message}`, { cause });
  }
  const tokenize = (text: string): number[] =>
    tokenizer.encode(text, { add_special_tokens: false }).ids;

  const [bare, framed] = [tokenize('a'), tokenizer.encode('a').ids];
  const start = framed.indexOf(bare[0]!);
  const [before, after] = [framed.slice(0, start), framed.slice(start + bare.length)];
  const frame = (ids: number[]): number[] => [...before, ...ids, ...after];

  const positions = config.max_position_embeddings ?? 0;
  const limit = Math.min(
    MOST_TOKENS,
    tokenizerConfig.model_max_length ?? Infinity,
    positions > 0 ? positions - (OFFSET_POSITIONS.test(config.model_type) ? 2 : 0) : Infinity,
  );
  if (limit < FEWEST_TOKENS)
    throw new Error(`The model takes ${limit} tokens at a time. It must take ${FEWEST_TOKENS}.`);
  const room = limit - before.length - after.length;
  return {
    windows: (text) => windows(tokenize(text), room).map(frame),
    truncated: (text) => frame(tokenize(text).slice(0, room)),
  };
}
