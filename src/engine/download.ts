import { concatBytes } from '@noble/hashes/utils.js';
import shards from 'virtual:runtime-shards';
import type { Backend } from './backend.ts';
import { FileCache } from './file-cache.ts';
import { type Manifest, MODEL_FOLDER, type StoredFile } from './manifest.ts';
import type { Download, Moved } from './protocol.ts';
import { type Runtime, startRuntime } from './runtime.ts';
import { fetchFile, fetchManifest } from './store.ts';

interface Parts {
  runtime: Runtime;
  manifest: Manifest;
  graph: Uint8Array;
  weights: Uint8Array;
  tokenizer: Uint8Array;
}

/** Fetches what one backend needs from the site at `base`, and starts its runtime meanwhile. */
export async function downloadParts(
  backend: Backend,
  base: URL,
  onProgress: (download: Download) => void,
  moved?: Moved,
): Promise<Parts> {
  const folder = new URL(MODEL_FOLDER, base);
  const manifest = await fetchManifest(folder, moved);
  const cache = new FileCache(base);

  const download: Download = { loaded: 0, total: 0 };
  const fetchCounted = (from: URL, file: StoredFile): Promise<Uint8Array> => {
    let counted = 0;
    download.total += file.size;
    const count = (loaded: number): void => {
      download.loaded += loaded - counted;
      counted = loaded;
      onProgress(download);
    };
    return fetchFile(from, file, count, { cache, moved });
  };

  const started = async (): Promise<Runtime> => {
    const [runtime, binary] = await Promise.all([
      // Bare `onnxruntime-web` is the deprecated GPU backend, whose binary has crashed Safari:
      // https://github.com/microsoft/onnxruntime/issues/26827
      backend === 'wasm' ? import('onnxruntime-web/wasm') : import('onnxruntime-web/webgpu'),
      Promise.all(shards[backend].map((shard) => fetchCounted(base, shard))),
    ]);
    runtime.env.wasm.wasmBinary = concatBytes(...binary);
    await startRuntime(runtime);
    return runtime;
  };

  const [runtime, graph, weights, tokenizer] = await Promise.all([
    started(),
    fetchCounted(folder, manifest.files[backend]),
    fetchCounted(folder, manifest.files.weights),
    fetchCounted(folder, manifest.files.tokenizer),
  ]);
  return { runtime, manifest, graph, weights, tokenizer };
}
