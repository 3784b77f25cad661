import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import type { Backend } from '../../src/engine/backend.ts';
import type { StoredFile } from '../../src/engine/manifest.ts';

const MODULE = 'virtual:runtime-shards';
const SHARD_SIZE = 16 * 2 ** 20;
/** Cloudflare Pages refuses larger files. */
const MAX_FILE_SIZE = 25 * 2 ** 20;

/**
 * Ships ONNX Runtime's binaries in hashed pieces, which the worker checks and joins.
 * `listing` goes in the worker's build, and `files` in the page's. `prune` drops the whole binaries.
 */
export function runtimeShards(): {
  shards: Record<Backend, StoredFile[]>;
  listing: Plugin;
  prune: Plugin;
  files: Plugin;
} {
  const contents = new Map<string, Uint8Array>();
  const shard = (name: string, binary: string): StoredFile[] => {
    const bytes = readFileSync(createRequire(import.meta.url).resolve(`onnxruntime-web/${binary}`));
    return Array.from({ length: Math.ceil(bytes.length / SHARD_SIZE) }, (_, index) => {
      const piece = bytes.subarray(index * SHARD_SIZE, (index + 1) * SHARD_SIZE);
      const sha256 = createHash('sha256').update(piece).digest('hex');
      // Hosts choose what to compress by the file's ending.
      const path = `assets/runtime-${name}-${index}-${sha256.slice(0, 8)}.wasm`;
      contents.set(path, piece);
      return { path, size: piece.length, sha256 };
    });
  };
  const shards = {
    wasm: shard('wasm', 'ort-wasm-simd-threaded.wasm'),
    webgpu: shard('webgpu', 'ort-wasm-simd-threaded.asyncify.wasm'),
  };

  return {
    shards,
    listing: {
      name: 'runtime-shards:listing',
      resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
      load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(shards)}` : null),
    },
    prune: {
      name: 'runtime-shards:prune',
      enforce: 'post',
      generateBundle(_, bundle) {
        for (const [name, output] of Object.entries(bundle)) {
          if (/ort-wasm.*\.wasm$/.test(name)) delete bundle[name];
          else if (output.type === 'asset' && output.source.length > MAX_FILE_SIZE) {
            this.error(`${name} is over 25 MiB, which some hosts refuse.`);
          }
        }
      },
    },
    files: {
      name: 'runtime-shards:files',
      generateBundle() {
        for (const [fileName, source] of contents)
          this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}
