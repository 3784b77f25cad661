import { concatBytes } from '@noble/hashes/utils.js';
import { expose } from 'comlink';
import * as runtime from 'onnxruntime-web/wasm';
import shards from 'virtual:runtime-shards';
import type { Sign } from '../analysis/analysis.ts';
import { type ConditionModel, findSignals } from '../analysis/conditions.ts';
import { CONDITIONS_FOLDER, createConditionModel, parseConditionManifest } from './conditions.ts';
import { FileCache } from './file-cache.ts';
import type { StoredFile } from './manifest.ts';
import { fetchFile, request } from './store.ts';

let model: ConditionModel;

const api = {
  /** `encoder` is the SHA-256 of the weights that read the posts. */
  async load(site: string, encoder: string): Promise<void> {
    const base = new URL(site);
    const folder = new URL(CONDITIONS_FOLDER, base);
    const response = await request(new URL('manifest.json', folder), 'no-cache');
    const manifest = parseConditionManifest(await response.text(), encoder);
    const get = (from: URL, file: StoredFile): Promise<Uint8Array> =>
      fetchFile(from, file, () => undefined, { cache: new FileCache(base) });
    const [graph, ...binary] = await Promise.all([
      get(folder, manifest.file),
      ...shards.wasm.map((shard) => get(base, shard)),
    ]);
    runtime.env.wasm.wasmBinary = concatBytes(...binary);
    model = await createConditionModel(runtime, manifest, graph);
  },
  findSignals: (posts: { signs: Sign[] }[]) => findSignals(posts, model),
};

export type ConditionsApi = typeof api;

expose(api);
