import { concatBytes } from '@noble/hashes/utils.js';
import * as runtime from 'onnxruntime-web/wasm';
import shards from 'virtual:runtime-shards';
import { FileCache } from './file-cache.ts';
import type { Runtime } from './runtime.ts';
import { fetchFile } from './store.ts';

/** For the workers that never use the GPU, and so must not bundle its code as download.ts does. */
export async function fetchWasmRuntime(base: URL): Promise<Runtime> {
  const cache = new FileCache(base);
  const binary = shards.wasm.map((shard) => fetchFile(base, shard, () => undefined, { cache }));
  runtime.env.wasm.wasmBinary = concatBytes(...(await Promise.all(binary)));
  return runtime;
}
