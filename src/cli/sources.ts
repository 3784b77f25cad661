import { createReadStream, openAsBlob, statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import type { Source } from '../files/source.ts';

const IF_THERE = { throwIfNoEntry: false };

/** The files that the arguments name: a folder stands for all that is in it, and `-` for standard input. */
export async function sourcesAt(paths: string[]): Promise<Source[]> {
  if (paths.includes('-')) {
    if (paths.length > 1) throw new Error('Standard input cannot be read along with files.');
    return [{ name: 'standard input', chunks: () => process.stdin }];
  }
  const sources: Source[] = [];
  for (const path of paths) {
    if (!(await stat(path)).isDirectory()) {
      sources.push(await fileAt(path, basename(path)));
      continue;
    }
    for (const entry of await readdir(path, { recursive: true, withFileTypes: true })) {
      const file = join(entry.parentPath, entry.name);
      if (entry.isFile() || (entry.isSymbolicLink() && statSync(file, IF_THERE)?.isFile()))
        sources.push(await fileAt(file, relative(path, file).replaceAll(sep, '/')));
    }
  }
  return sources;
}

async function fileAt(path: string, name: string): Promise<Source> {
  const stats = await stat(path);
  const source = { name, chunks: () => createReadStream(path) };
  // Anything else is a pipe, such as the shell's `<(…)`.
  return stats.isFile() ? { ...source, size: stats.size, blob: () => openAsBlob(path) } : source;
}
