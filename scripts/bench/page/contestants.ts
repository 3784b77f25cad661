import { env, pipeline } from '@huggingface/transformers';
import mjs from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import type { Backend } from '../../../src/engine/backend.ts';
import { Engine, type Run } from '../../../src/engine/engine.ts';

// The peer at its best for one thread: on the calling thread, one unpadded text a call.
env.allowLocalModels = true;
env.allowRemoteModels = false;
env.useBrowserCache = false;
env.localModelPath = '/models/';
Object.assign(env.backends.onnx.wasm!, { wasmPaths: { mjs, wasm }, numThreads: 1 });
const loadPeer = () =>
  pipeline('text-classification', 'distilbert', { dtype: 'q8', device: 'wasm' });
let peer: ReturnType<typeof loadPeer> | undefined;

const engines: Partial<Record<Backend, Engine>> = {};

function run(texts: string[], backend: Backend): Promise<Run> {
  return (engines[backend] ??= new Engine({ base: new URL('/', location.href), backend })).analyze(
    texts,
  );
}

async function timeEach(
  texts: string[],
  call: (text: string) => Promise<unknown>,
): Promise<number> {
  const start = performance.now();
  for (const text of texts) await call(text);
  return (performance.now() - start) / texts.length;
}

const contestants = {
  run,
  timeEngine: (texts: string[]) => timeEach(texts, (text) => run([text], 'wasm')),
  timePeer: async (texts: string[]) => timeEach(texts, await (peer ??= loadPeer())),
};

declare global {
  interface Window {
    contestants: typeof contestants;
  }
}
window.contestants = contestants;
