import { readFileSync, writeFileSync } from 'node:fs';

/** For the project's own files, which are trusted to hold `T`. */
export function readJsonl<T>(path: string): T[] {
  const lines = readFileSync(path, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line) as T);
}

export function writeJsonl(path: string, rows: unknown[]): void {
  writeFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
}
