import { expose } from 'comlink';
import type { Sign } from '../analysis/analysis.ts';
import { type ConditionModel, findSignals } from '../analysis/conditions.ts';
import { CONDITIONS_FOLDER, createConditionModel, parseConditionManifest } from './conditions.ts';
import { FileCache } from './file-cache.ts';
import { fetchFile, request } from './store.ts';
import { fetchWasmRuntime } from './wasm-runtime.ts';

let model: ConditionModel;

const api = {
  /** `encoder` is the SHA-256 of the weights that read the posts. */
  async load(site: string, encoder: string): Promise<void> {
    const base = new URL(site);
    const folder = new URL(CONDITIONS_FOLDER, base);
    const response = await request(new URL('manifest.json', folder), 'no-cache');
    const manifest = parseConditionManifest(await response.text(), encoder);
    const [runtime, graph] = await Promise.all([
      fetchWasmRuntime(base),
      fetchFile(folder, manifest.file, () => undefined, { cache: new FileCache(base) }),
    ]);
    model = await createConditionModel(runtime, manifest, graph);
  },
  findSignals: (posts: { signs: Sign[] }[]) => findSignals(posts, model),
};

export type ConditionsApi = typeof api;

expose(api);
