import { abortable } from '../../engine/abortable.ts';
import { type Backend, hasHardwareGpu } from '../../engine/backend.ts';
import { browserCrew } from '../../engine/browser-crew.ts';
import { Engine } from '../../engine/engine.ts';
import { Pool } from '../../engine/pool.ts';
import { formatNumber } from '../result/wording.ts';
import { SITE } from '../site.ts';
import { inventPost, inventSentence } from './invented.ts';
import { time } from './timing.ts';

export const JOBS = [
  'One sentence',
  'One post of about 150 words',
  'Many posts, WebAssembly',
  'Many posts, WebGPU',
];

export interface Figure {
  value: string;
  note: string;
}

const JOB_MS = 3000;
/** A shorter round is too near the grain of the browser's clock to count. */
const ROUND_MS = 250;

const twoDigits = (value: number): string => formatNumber(Number(value.toPrecision(2)));
const rate = (milliseconds: number): string => `${twoDigits(1000 / milliseconds)} a second`;

/** A figure for each of `JOBS`, in order. */
export async function* measure(signal: AbortSignal): AsyncGenerator<Figure> {
  const engine = new Engine({ base: SITE.base, backend: 'wasm' });
  try {
    await engine.analyze([], { signal });
    for (const invent of [inventSentence, inventPost]) {
      const each = await fastest(invent, async (texts) => {
        for (const text of texts) await engine.analyze([text], { signal });
      });
      yield { value: `${twoDigits(each)} ms`, note: 'From call to result, on one thread' };
    }
  } finally {
    engine.dispose();
  }

  const wasm = await inBulk('wasm', signal);
  yield { value: rate(wasm!), note: 'With as many workers as the Files view uses' };
  yield await onGpu(wasm!, signal);
}

async function onGpu(wasm: number, signal: AbortSignal): Promise<Figure> {
  const isHardware = await hasHardwareGpu().catch(() => false);
  if (!isHardware && SITE.backend !== 'webgpu') {
    return { value: 'Not measured', note: 'This browser offers no graphics processor' };
  }
  const each = await inBulk('webgpu', signal);
  if (each === undefined) return { value: 'Not measured', note: 'WebGPU failed on this device' };
  const adapter = isHardware ? '' : ', on a software adapter';
  return {
    value: rate(each),
    note: `${twoDigits(wasm / each)}× the speed of WebAssembly${adapter}`,
  };
}

/** Undefined if another backend had to take over. */
async function inBulk(backend: Backend, signal: AbortSignal): Promise<number | undefined> {
  const pool = new Pool(await browserCrew({ base: SITE.base, backend, length: 0, signal }));
  const used = new Set([backend]);
  try {
    await abortable(pool.loaded, signal);
    const each = await fastest(inventPost, async (texts) => {
      const answers = await abortable(Promise.all(texts.map((text) => pool.analyze(text))), signal);
      for (const answer of answers) used.add(answer.backend);
    });
    return used.size === 1 ? each : undefined;
  } finally {
    pool.close();
  }
}

/** Milliseconds a text in the fastest round, since early ones pay for compiling and for workers. */
async function fastest(
  invent: () => string,
  read: (texts: string[]) => Promise<void>,
): Promise<number> {
  const end = performance.now() + JOB_MS;
  let best = Infinity;
  let count = 1;
  while (best === Infinity || performance.now() < end) {
    const texts = Array.from({ length: count }, invent);
    const spent = await time(() => read(texts));
    if (spent >= ROUND_MS) best = Math.min(best, spent / count);
    if (spent < 2 * ROUND_MS) count *= 2;
  }
  return best;
}
