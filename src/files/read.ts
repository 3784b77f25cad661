import { MAX_TEXT_LENGTH } from '../analysis/analysis.ts';
import { parseFields, readJsonLines } from './json-lines.ts';
import { readLines } from './lines.ts';
import { InputError, type InputRecord } from './record.ts';

/** JSON Lines may start with a title, blank lines or a damaged record. */
const HEAD_LINES = 10;

export interface Input {
  name: string;
  chunks: AsyncIterable<Uint8Array>;
  textColumn?: string | undefined;
}

/** JSON Lines gives a record a line. Plain text is one record. */
export async function* readRecords({
  name,
  chunks,
  textColumn,
}: Input): AsyncGenerator<InputRecord> {
  const rest = readLines(chunks);
  const head: string[] = [];
  for (let line = await rest.next(); !line.done; line = await rest.next()) {
    head.push(line.value);
    if (parseFields(line.value) || head.length === HEAD_LINES) break;
  }
  async function* lines(): AsyncGenerator<string> {
    yield* head;
    yield* rest;
  }

  if (/\.(jsonl|ndjson)$/i.test(name) || parseFields(head.at(-1) ?? '')) {
    yield* readJsonLines(lines(), textColumn);
  } else if (/\.(csv|tsv|json)$/i.test(name) || textColumn !== undefined) {
    // One score for a whole table would look like an answer, and mean nothing.
    throw new InputError('The input is not JSON Lines, the only format with columns that is read.');
  } else {
    let text = '';
    for await (const line of lines()) if ((text += line).length > MAX_TEXT_LENGTH) break;
    yield { text };
  }
}
