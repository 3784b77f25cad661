import { readdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Folder } from './folder.ts';

/** Lists two levels only, since a wrong folder may be a whole disk. */
export async function folderAt(path: string): Promise<Folder> {
  const paths = await readdir(path);
  for (const name of [...paths]) {
    const inner = await readdir(join(path, name)).catch(() => []);
    for (const each of inner) paths.push(`${name}/${each}`);
  }
  return { name: basename(resolve(path)), paths, read: (file) => readFile(join(path, file)) };
}
