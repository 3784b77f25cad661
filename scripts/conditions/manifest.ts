import { readFile, writeFile } from 'node:fs/promises';
import { type ConditionManifest, parseConditionManifest } from '../../src/engine/conditions.ts';
import { readManifest } from '../../src/engine/node.ts';
import { SHIPPED_MODEL } from '../data/paths.ts';
import { SHIPPED_CONDITIONS } from './paths.ts';

const PATH = `${SHIPPED_CONDITIONS}/manifest.json`;

/** Refuses one that was trained on another encoder than the shipped one. */
export async function readConditionManifest(): Promise<ConditionManifest> {
  const { files } = await readManifest(SHIPPED_MODEL);
  return parseConditionManifest(await readFile(PATH, 'utf8'), files.weights.sha256);
}

export async function writeConditionManifest(manifest: ConditionManifest): Promise<void> {
  await writeFile(PATH, `${JSON.stringify(manifest)}\n`);
}
