import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Manifest } from '../../src/engine/manifest.ts';
import { readManifest } from '../../src/engine/node.ts';

export async function updateManifest(folder: string, changes: Partial<Manifest>): Promise<void> {
  const manifest = { ...(await readManifest(folder)), ...changes };
  await writeFile(join(folder, 'manifest.json'), `${JSON.stringify(manifest)}\n`);
}

export function round(value: number): number {
  return Number(value.toPrecision(3));
}
