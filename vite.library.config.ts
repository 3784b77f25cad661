import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { runtimeShards } from './scripts/build/runtime-shards.ts';
import { MODEL_FOLDER, parseManifest } from './src/engine/manifest.ts';

const { shards, listing, prune } = runtimeShards();
const { files } = parseManifest(readFileSync(`public/${MODEL_FOLDER}manifest.json`, 'utf8'));

/** Names each file as `new URL(path, import.meta.url)`, which has the user's bundler copy it. */
const libraryFiles: Plugin = {
  name: 'library-files',
  resolveId: (id) => (id === 'virtual:library-files' ? { id: './files.js', external: true } : null),
  generateBundle() {
    const entry = (folder: string, { path }: { path: string }): string =>
      `  '${path}': new URL('../app/${folder}${path}', import.meta.url).href,\n`;
    const model = [{ path: 'manifest.json' }, files.wasm, files.weights, files.tokenizer];
    const entries = [
      ...model.map((file) => entry(MODEL_FOLDER, file)),
      ...shards.wasm.map((file) => entry('', file)),
    ];
    const source = `export default {\n${entries.join('')}};\n`;
    this.emitFile({ type: 'asset', fileName: 'files.js', source });
  },
};

// The library for browsers. Vite's library mode is no use here: it would inline the runtime.
export default defineConfig({
  base: './',
  publicDir: false,
  plugins: [prune, libraryFiles],
  worker: {
    format: 'es',
    plugins: () => [listing],
    // One file, so that it works wherever it is copied to.
    rolldownOptions: { output: { codeSplitting: false, entryFileNames: 'undertone-worker.js' } },
  },
  build: {
    outDir: 'dist/library',
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: 'src/library/browser.ts',
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: '[name].js' },
    },
  },
});
