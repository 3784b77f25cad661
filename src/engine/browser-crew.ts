import { abortable } from './abortable.ts';
import { type Backend, hasHardwareGpu } from './backend.ts';
import { Bridge } from './bridge.ts';
import type { Crew } from './pool.ts';

/** Each holds its own runtime and model. A fourth took the tab past 1 GB. */
const MOST_WORKERS = 3;

/** With fewer characters, the workers finish before the GPU's runtime has been fetched and timed. */
const GPU_WORTH_TRYING = 500_000;

interface Options {
  base: URL;
  /** Forces a backend, on a software adapter too. WebGPU still falls back if it fails. */
  backend: Backend | undefined;
  /** About how many characters there are to read. */
  length: number;
  signal: AbortSignal;
}

/** The GPU where it beats all the WASM workers together. If it fails, they take over. */
export async function browserCrew({ base, backend, length, signal }: Options): Promise<Crew> {
  const workers = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2);
  let gpu: Bridge | undefined;
  if (backend === 'webgpu') gpu = new Bridge('webgpu', base);
  else if (!backend && length >= GPU_WORTH_TRYING) gpu = await gpuIfFaster(base, workers, signal);
  const usable = (): Bridge | undefined => (gpu?.isClosed ? undefined : gpu);
  return {
    get size() {
      return usable() ? 1 : workers;
    },
    start: () => usable() ?? new Bridge('wasm', base),
  };
}

async function gpuIfFaster(
  base: URL,
  workers: number,
  signal: AbortSignal,
): Promise<Bridge | undefined> {
  if (!(await hasHardwareGpu().catch(() => false))) return undefined;
  const [gpu, wasm] = [new Bridge('webgpu', base), new Bridge('wasm', base)];
  const race = async (): Promise<boolean> => {
    await Promise.all([gpu.loaded, wasm.loaded]);
    return (await gpu.time()) < (await wasm.time()) / workers;
  };
  const isFaster = await abortable(race(), signal).catch(() => false);
  for (const bridge of isFaster ? [wasm] : [wasm, gpu])
    bridge.close(new Error('It is not needed.'));
  return isFaster ? gpu : undefined;
}
