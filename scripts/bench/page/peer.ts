import { env, pipeline } from '@huggingface/transformers';
import mjs from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import { timeEach } from '../../../src/app/measure/timing.ts';

// The peer at its best: on the calling thread, one unpadded text a call.
env.allowLocalModels = true;
env.allowRemoteModels = false;
env.useBrowserCache = false;
env.localModelPath = '/models/';
const settings = env.backends.onnx.wasm!;
settings.wasmPaths = { mjs, wasm };
if (location.search === '?all-threads') settings.numThreads = navigator.hardwareConcurrency;
const loading = pipeline('text-classification', 'distilbert', { dtype: 'q8', device: 'wasm' });

const peer = {
  time: async (texts: string[]) => timeEach(texts, await loading),
  /** The runtime fills in its default as it starts. */
  threads: () => loading.then(() => settings.numThreads!),
};

declare global {
  interface Window {
    peer: typeof peer;
  }
}
window.peer = peer;
