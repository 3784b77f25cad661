import { readFile, writeFile } from 'node:fs/promises';
import { format } from 'prettier';

type Cell = string | number;

export function table(header: string[], rows: Cell[][]): string {
  const lines = [header, header.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export const decimal = (value: number): string => value.toFixed(3);
export const percent = (value: number): string => `${(100 * value).toFixed(1)}%`;

export async function print(sections: Record<string, string>): Promise<void> {
  const text = Object.entries(sections).map(([name, body]) => `## ${name}\n\n${body}`);
  console.log(await format(text.join('\n\n'), { parser: 'markdown' }));
}

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`, for each section. */
export async function writeSections(path: string, sections: Record<string, string>): Promise<void> {
  let page = await readFile(path, 'utf8');
  for (const [name, body] of Object.entries(sections)) {
    const place = new RegExp(`<!-- ${name} -->.*<!-- /${name} -->`, 's');
    if (!place.test(page)) throw new Error(`${path} has no place for "${name}".`);
    page = page.replace(place, () => `<!-- ${name} -->\n\n${body}\n\n<!-- /${name} -->`);
  }
  await writeFile(path, await format(page, { parser: 'markdown' }));
}
