import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as runtime from 'onnxruntime-web';
import type { ConditionModel } from '../analysis/conditions.ts';
import { createConditionModel, parseConditionManifest } from './conditions.ts';
import { readChecked } from './read-checked.ts';

/** `encoder` is the SHA-256 of the weights that will read the posts. */
export async function loadConditionModel(folder: string, encoder: string): Promise<ConditionModel> {
  const json = await readFile(join(folder, 'manifest.json'), 'utf8');
  const manifest = parseConditionManifest(json, encoder);
  return createConditionModel(runtime, manifest, await readChecked(folder, manifest.file));
}
