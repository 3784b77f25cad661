import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoredFile } from './manifest.ts';

export async function readChecked(folder: string, file: StoredFile): Promise<Uint8Array> {
  const bytes = await readFile(join(folder, file.path));
  if (createHash('sha256').update(bytes).digest('hex') === file.sha256) return bytes;
  throw new Error(`${join(folder, file.path)} is damaged: its checksum is wrong.`);
}
