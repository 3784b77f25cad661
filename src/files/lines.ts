import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from './record.ts';

/** A JSON line of this length has room for the longest text, with every character escaped. */
const MAX_LINE_LENGTH = 16_000_000;

/** Decodes a file as it arrives, and gives each line with its line end. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let rest = '';
  for await (const text of decode(chunks)) {
    const lines = text.split(/(?<=\n|\r(?!\n))/);
    lines[0] = rest + lines[0];
    rest = /[\r\n]$/.test(text) ? '' : lines.pop()!;
    yield* lines;
    if (rest.length > MAX_LINE_LENGTH) {
      throw new InputError(
        `A line is over the limit of ${MAX_LINE_LENGTH.toLocaleString('en')} characters.`,
      );
    }
  }
  if (rest) yield rest;
}

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  const next = (chunk?: Uint8Array): string => {
    try {
      const text = decoder?.decode(chunk, { stream: chunk !== undefined }) ?? '';
      if (!text.includes('\0')) return text;
    } catch {
      // Said below.
    }
    throw new InputError('The input is not Unicode text. Save it as plain text in UTF-8.');
  };
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8', { fatal: true });
    yield next(chunk);
  }
  yield next();
}
