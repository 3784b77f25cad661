import { Tokenizer } from '@huggingface/tokenizers';
import type { Vocabulary } from '../analysis/reader.ts';

/** From the bytes of a `tokenizer.json`. */
export function createVocabulary(bytes: Uint8Array): Vocabulary {
  const tokenizer = new Tokenizer(JSON.parse(new TextDecoder().decode(bytes)) as object, {});
  return {
    tokenize: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    hasWord: (word) => tokenizer.token_to_id(word) !== undefined,
  };
}
