import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as runtime from 'onnxruntime-web';
import type { Model } from '../analysis/reader.ts';
import { createEncoder } from './encoder.ts';
import { type Manifest, parseManifest, type StoredFile } from './manifest.ts';
import { readChecked } from './read-checked.ts';
import { startRuntime } from './runtime.ts';
import { createVocabulary } from './vocabulary.ts';

export async function readManifest(folder: string): Promise<Manifest> {
  return parseManifest(await readFile(join(folder, 'manifest.json'), 'utf8'));
}

/** Loads a model from disk onto the same WASM runtime as the page's, so that both agree exactly. */
export async function loadModel(folder: string): Promise<Model & { decisions: Manifest }> {
  const manifest = await readManifest(folder);
  const read = (file: StoredFile): Promise<Uint8Array> => readChecked(folder, file);
  const { files } = manifest;
  const [graph, weights] = [await read(files.wasm), await read(files.weights)];
  await startRuntime(runtime);
  return {
    vocabulary: createVocabulary(await read(files.tokenizer)),
    encoder: await createEncoder({ runtime, backend: 'wasm', manifest, graph, weights }),
    decisions: manifest,
  };
}
