import { InputError, type InputRecord } from './record.ts';

type Fields = Record<string, unknown>;

export function parseFields(line: string): Fields | undefined {
  try {
    // As a number, a 19-digit post id would lose its last digits.
    const safe = line.replace(/("id"\s*:\s*)(-?\d{16,})(?=\s*[,}])/gi, '$1"$2"');
    const value: unknown = JSON.parse(safe);
    return value instanceof Object && !Array.isArray(value) ? (value as Fields) : undefined;
  } catch {
    return undefined;
  }
}

/** One record a line. Blank lines are not records, and a bad line is skipped with its number. */
export async function* readJsonLines(
  lines: AsyncIterable<string>,
  column = 'text',
): AsyncGenerator<InputRecord> {
  let number = 0;
  let hasText = false;
  let names: string[] = [];
  for await (const line of lines) {
    number++;
    if (!line.trim()) continue;
    const fields = parseFields(line);
    if (!fields) {
      yield { skipped: `line ${number} is not a JSON object` };
      continue;
    }
    const [id, text] = [field(fields, 'id'), field(fields, column)];
    if (names.length === 0) names = Object.keys(fields);
    hasText ||= text !== undefined;
    yield {
      ...((typeof id === 'string' || typeof id === 'number') && { id: String(id) }),
      ...(typeof text === 'string'
        ? { text }
        : { skipped: `line ${number} has no text in "${column}"` }),
    };
  }
  if (!hasText) {
    throw new InputError(
      `No line has a "${column}" field. Name one with --text-column: ${names.join(', ')}`,
    );
  }
}

function field(fields: Fields, name: string): unknown {
  const key = Object.hasOwn(fields, name)
    ? name
    : Object.keys(fields).find((each) => each.trim().toLowerCase() === name.toLowerCase());
  return key === undefined ? undefined : fields[key];
}
