import { splitSentences } from '../../analysis/sentences.ts';
import { EXAMPLES } from '../editor/examples.ts';

const SENTENCES = EXAMPLES.flatMap(({ text }) =>
  splitSentences(text).map(({ start, end }) => text.slice(start, end)),
);

let made = 0;

/** Never the same twice, so that no cache helps. */
export function inventSentence(): string {
  const day = Math.floor(made / SENTENCES.length) + 1;
  return `On day ${day} I wrote: ${SENTENCES[made++ % SENTENCES.length]}`;
}

export function inventPost(): string {
  let post = inventSentence();
  while (post.split(' ').length < 145) post += ` ${inventSentence()}`;
  return post;
}
