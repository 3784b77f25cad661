import { checkLimit } from './limits.ts';

/** Python's `csv` on Windows writes two carriage returns. */
export const LINE_END = /\r{0,2}\n|\r/;

/** Gives each line without its line end. */
export async function* readLines(
  pieces: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<string> {
  let rest = '';
  let held = '';
  for await (const piece of pieces) {
    // The line feed that goes with a last carriage return may be in the next piece.
    const text = held + piece;
    held = /\r*$/.exec(text.slice(-2))![0];
    const lines = text.slice(0, text.length - held.length).split(LINE_END);
    lines[0] = rest + lines[0];
    checkLimit('record', lines[0].length);
    rest = lines.pop()!;
    yield* lines;
  }
  if (rest) yield rest;
}
