import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { Analyzer } from '../analysis/analyzer.ts';
import { loadModel, readManifest } from './node.ts';
import type { ModelInfo } from './protocol.ts';

/** The inside of a thread from `threadCrew`: loads the model, then answers each list of texts. */
export async function serveThread(): Promise<void> {
  const [port, folder] = [parentPort!, workerData as string];
  const analyzer = new Analyzer(await loadModel(folder));
  const { id, files, reliability } = await readManifest(folder);
  port.postMessage({ id, sha256: files.weights.sha256, reliability } satisfies ModelInfo);
  for await (const [texts] of on(port, 'message')) {
    port.postMessage(await analyzer.analyze(texts as string[]));
  }
}
