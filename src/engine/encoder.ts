import type { Encoder } from '../analysis/reader.ts';
import type { Backend } from './backend.ts';
import type { Manifest } from './manifest.ts';
import type { Runtime } from './runtime.ts';

export interface EncoderParts {
  runtime: Runtime;
  backend: Backend;
  manifest: Manifest;
  graph: Uint8Array;
  weights: Uint8Array;
}

/** Rounding activations to int8 moves a logit by less than this. A wrong kernel moves it far more. */
const PROBE_TOLERANCE: Record<Backend, number> = { wasm: 1, webgpu: 0.05 };

/** Loads the graph into a started runtime, and refuses a backend that fails the probe. */
export async function createEncoder(parts: EncoderParts): Promise<Encoder> {
  const { runtime, backend, manifest, graph, weights } = parts;
  const session = await runtime.InferenceSession.create(graph, {
    executionProviders: [backend],
    externalData: [{ path: manifest.files.weights.path, data: weights }],
    logSeverityLevel: 3,
  });

  const { start, padding, limit } = manifest.tokens;
  const countTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

  /** Each input is its values and its shape. */
  async function run(inputs: Record<string, [number[], number[]?]>): Promise<Float32Array[]> {
    const feeds = Object.entries(inputs).map(
      ([name, [values, shape]]) => [name, new runtime.Tensor('int32', values, shape)] as const,
    );
    const { rows } = await session.run(Object.fromEntries(feeds));
    const [count, , width] = rows!.dims as [number, 1, number];
    const data = rows!.data as Float32Array;
    return countTo(count).map((row) => data.subarray(row * width, (row + 1) * width));
  }

  function endToEnd(windows: number[][]): Promise<Float32Array[]> {
    const ids = windows.flatMap((tokens) => [start, ...tokens]);
    const lengths = windows.map((tokens) => 1 + tokens.length);
    return run({
      ids: [ids, [1, ids.length]],
      positions: [lengths.flatMap(countTo)],
      lengths: [lengths],
    });
  }

  async function padded(windows: number[][]): Promise<Float32Array[]> {
    const rows = new Array<Float32Array>(windows.length);
    for (const group of byLength(windows)) {
      const positions = countTo(1 + Math.max(...group.map((index) => windows[index]!.length)));
      const ids = group.flatMap((index) =>
        positions.map((at) => (at === 0 ? start : (windows[index]![at - 1] ?? padding))),
      );
      const shape = [group.length, positions.length];
      const outputs = await run({ ids: [ids, shape], positions: [positions] });
      group.forEach((index, at) => (rows[index] = outputs[at]!));
    }
    return rows;
  }

  const encoder: Encoder =
    backend === 'wasm'
      ? { limit, batchSize: 32, encode: endToEnd }
      : { limit, batchSize: 1024, encode: padded };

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
