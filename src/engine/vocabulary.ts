import { Tokenizer } from '@huggingface/tokenizers';
import type { Vocabulary } from '../analysis/reader.ts';

/** BERT's tokenizer never joins across a space or a mark of ASCII punctuation. */
const PIECE = /[!-/:-@[-`{-~]|[^ -/:-@[-`{-~]+/g;

/** From the bytes of a `tokenizer.json`. */
export function createVocabulary(bytes: Uint8Array): Vocabulary {
  const tokenizer = new Tokenizer(JSON.parse(new TextDecoder().decode(bytes)) as object, {});
  return {
    tokenize(text) {
      const ids: number[] = [];
      for (const [piece] of text.matchAll(PIECE)) {
        // Nearly every piece is one token, and a look-up is many times quicker than the tokenizer.
        const id = tokenizer.token_to_id(piece.toLowerCase());
        if (id !== undefined) ids.push(id);
        else ids.push(...tokenizer.encode(piece, { add_special_tokens: false }).ids);
      }
      return ids;
    },
    hasWord: (word) => tokenizer.token_to_id(word) !== undefined,
  };
}
