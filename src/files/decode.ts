// Node 20's own decoder reads Windows-1252 as Latin-1, which loses the apostrophe in "don’t".
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';
import type { Reading } from './record.ts';

const SAMPLE_BYTES = 4096;
const UNREADABLE = 'Some characters are unreadable, and show as \ufffd. The encoding may be wrong.';

/** Turns bytes into text as they arrive. */
export async function* decode(
  chunks: AsyncIterable<Uint8Array>,
  reading: Reading,
): AsyncGenerator<string> {
  let { encoding } = reading;
  let decoder = new TextDecoder(encoding);
  const checked = (text: string): string => {
    if (text.includes('\ufffd')) reading.remarks.add(UNREADABLE);
    return text;
  };
  for await (const chunk of chunks) {
    // ASCII says nothing of the encoding, and the first other byte may be far into the file.
    const telling = encoding ? -1 : chunk.findIndex((byte) => byte > 0x7f);
    if (telling >= 0) {
      encoding = encodingOf(chunk.subarray(telling, telling + SAMPLE_BYTES));
      decoder = new TextDecoder(encoding);
      if (encoding !== 'UTF-8') reading.remarks.add(`The encoding was taken to be ${encoding}.`);
    }
    yield checked(decoder.decode(chunk, { stream: true }));
  }
  yield checked(decoder.decode());
}

/** On a short sample chardet's ranking is chance, but what it rules out is sound. */
function encodingOf(sample: Uint8Array): string {
  const unicode = analyse(sample).find(({ name }) => /^UTF-(8|16)/.test(name));
  return unicode?.name ?? 'Windows-1252';
}
