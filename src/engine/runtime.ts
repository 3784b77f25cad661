import { hexToBytes } from '@noble/hashes/utils.js';
import type * as Ort from 'onnxruntime-web';

export type Runtime = Pick<typeof Ort, 'env' | 'InferenceSession' | 'Tensor'>;

/** An ONNX graph whose input is its output. */
const EMPTY_GRAPH = '08093a191201675a090a017812040a02080162090a017812040a02080142040a001011';

/** The runtime starts with its first session, which need not wait for the weights to arrive. */
export async function startRuntime(runtime: Runtime): Promise<void> {
  // Threads need headers that static hosts lack, and a sentence is too small to share out.
  runtime.env.wasm.numThreads = 1;
  const options = { executionProviders: ['wasm'] };
  await (await runtime.InferenceSession.create(hexToBytes(EMPTY_GRAPH), options)).release();
}
