import { time, timeEach } from '../../../src/app/measure/timing.ts';
import type { Backend } from '../../../src/engine/backend.ts';
import { browserCrew } from '../../../src/engine/browser-crew.ts';
import { Engine, type Run } from '../../../src/engine/engine.ts';
import { Pool } from '../../../src/engine/pool.ts';
import { profile } from './profile.ts';
import { simdLimit } from './simd-limit.ts';

const base = new URL('/', location.href);
const engines: Partial<Record<Backend, Engine>> = {};
let pool: Pool | undefined;

function run(texts: string[], backend: Backend): Promise<Run> {
  return (engines[backend] ??= new Engine({ base, backend })).analyze(texts);
}

/** All at once, as the Files view reads them. */
async function timePool(texts: string[]): Promise<number> {
  const { signal } = new AbortController();
  pool ??= new Pool(await browserCrew({ base, backend: 'wasm', length: 0, signal }));
  return time(() => Promise.all(texts.map((text) => pool!.analyze(text))));
}

/** Of the page and its workers, after collecting garbage. */
async function memory(): Promise<number> {
  const measuring = performance as unknown as {
    measureUserAgentSpecificMemory(): Promise<{ bytes: number }>;
  };
  return (await measuring.measureUserAgentSpecificMemory()).bytes;
}

const ours = {
  run,
  time: (texts: string[]) => timeEach(texts, (text) => run([text], 'wasm')),
  timePool,
  memory,
  profile: (texts: string[]) => profile(base, texts),
  simdLimit,
};

declare global {
  interface Window {
    ours: typeof ours;
  }
}
window.ours = ours;
