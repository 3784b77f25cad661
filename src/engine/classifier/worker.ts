import { expose } from 'comlink';
import type { Prediction } from '../../analysis/classification.ts';
import { FileCache } from '../file-cache.ts';
import type { Download, ModelInfo } from '../protocol.ts';
import { fetchFile } from '../store.ts';
import { fetchWasmRuntime } from '../wasm-runtime.ts';
import { type Classifier, loadClassifier } from './classifier.ts';
import type { Folder } from './folder.ts';
import { SHIPPED, type Source } from './shipped.ts';

let classifier: Classifier;

function folderOf(source: Source, base: URL, onDownload: (download: Download) => void): Folder {
  if ('files' in source) {
    const paths = source.files.map(({ name }) => name);
    const read = async (path: string): Promise<Uint8Array> =>
      new Uint8Array(await source.files[paths.indexOf(path)]!.file.arrayBuffer());
    return { name: source.name, paths, read };
  }
  const files = SHIPPED[source.id];
  const paths = files.map(({ path }) => path);
  const loaded = files.map(() => 0);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const read = (path: string): Promise<Uint8Array> => {
    const at = paths.indexOf(path);
    const count = (bytes: number): void => {
      loaded[at] = bytes;
      onDownload({ loaded: loaded.reduce((a, b) => a + b), total });
    };
    const folder = new URL(`models/${source.id}/`, base);
    return fetchFile(folder, files[at]!, count, { cache: new FileCache(base) });
  };
  return { name: source.id, paths, read };
}

/** Calls must not overlap. */
const api = {
  async load(
    source: Source,
    site: string,
    onDownload: (download: Download) => void,
  ): Promise<ModelInfo> {
    const base = new URL(site);
    const runtime = await fetchWasmRuntime(base);
    classifier = await loadClassifier(runtime, folderOf(source, base, onDownload));
    return classifier.info;
  },

  async classify(
    texts: string[],
    onProgress: (done: number) => Promise<void>,
  ): Promise<Prediction[]> {
    const predictions: Prediction[] = [];
    for (const text of texts) predictions.push(await classifier.classify(text, onProgress));
    return predictions;
  },
};

export type ClassifierApi = typeof api;

expose(api);
