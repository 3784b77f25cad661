import type * as Ort from 'onnxruntime-web';
import type { Encoder } from '../analysis/reader.ts';
import type { Backend } from './backend.ts';
import type { Manifest } from './manifest.ts';

export type Runtime = Pick<typeof Ort, 'env' | 'InferenceSession' | 'Tensor'>;

export interface EncoderParts {
  runtime: Runtime;
  backend: Backend;
  manifest: Manifest;
  graph: Uint8Array;
  weights: Uint8Array;
}

/** Rounding activations to int8 moves a logit by less than this. A wrong kernel moves it far more. */
const PROBE_TOLERANCE: Record<Backend, number> = { wasm: 1, webgpu: 0.05 };

/** Starts the model's graph, and refuses a backend that does not reproduce the probe. */
export async function createEncoder(parts: EncoderParts): Promise<Encoder> {
  const { runtime, backend, manifest, graph, weights } = parts;
  // Threads need headers that static hosts lack, and a sentence is too small to share out.
  runtime.env.wasm.numThreads = 1;
  const session = await runtime.InferenceSession.create(graph, {
    executionProviders: [backend],
    externalData: [{ path: manifest.files.weights.path, data: weights }],
    logSeverityLevel: 3,
  });

  async function run(batch: number[][]): Promise<Float32Array[]> {
    const length = 1 + Math.max(...batch.map((tokens) => tokens.length));
    const ids = new Int32Array(batch.length * length).fill(manifest.tokens.padding);
    batch.forEach((tokens, row) => {
      ids[row * length] = manifest.tokens.start;
      ids.set(tokens, row * length + 1);
    });
    const { rows } = await session.run({
      ids: new runtime.Tensor(ids, [batch.length, length]),
      positions: new runtime.Tensor(Int32Array.from({ length }, (_, position) => position)),
    });
    const data = rows!.data as Float32Array;
    const width = data.length / batch.length;
    return batch.map((_, row) => data.subarray(row * width, (row + 1) * width));
  }

  const encoder: Encoder = {
    limit: manifest.tokens.limit,
    batchSize: backend === 'wasm' ? 32 : 1024,
    async encode(windows) {
      const rows = new Array<Float32Array>(windows.length);
      // The integer graph scales activations by their range in the call, so a batch-mate or padding
      // would move a score: https://github.com/microsoft/onnxruntime/issues/10111
      const groups = backend === 'wasm' ? windows.map((_, index) => [index]) : byLength(windows);
      for (const group of groups) {
        const outputs = await run(group.map((index) => windows[index]!));
        group.forEach((index, at) => (rows[index] = outputs[at]!));
      }
      return rows;
    },
  };

  const rows = await encoder.encode(manifest.probe.map(({ tokens }) => tokens));
  const matches = manifest.probe.every(({ row }, window) =>
    row.every((value, at) => Math.abs(value - rows[window]![at]!) <= PROBE_TOLERANCE[backend]),
  );
  if (!matches) throw new Error(`The ${backend} backend gave wrong results in its self-check.`);
  return encoder;
}

/** Groups the indexes of windows so that padding at most doubles any but the shortest. */
function byLength(windows: number[][]): number[][] {
  const groups: number[][] = [];
  windows.forEach((tokens, index) => {
    (groups[Math.floor(Math.log2(Math.max(tokens.length, 8)))] ??= []).push(index);
  });
  return Object.values(groups);
}
