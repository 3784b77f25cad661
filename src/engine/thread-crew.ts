import { once } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Analysis } from '../analysis/analysis.ts';
import { abortable } from './abortable.ts';
import type { Crew, Member } from './pool.ts';
import type { ModelInfo } from './protocol.ts';

const BYTES_A_THREAD = 400e6;

/** With no limit, V8 lets a thread's garbage grow to several times what is in use. */
const HEAP = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 };

/** A thread for each core that there is memory for. `script` must call `serveThread`, and `folder` holds the model. */
export function threadCrew(script: URL, folder: string): Crew {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const size = Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_A_THREAD)));
  return { size, start: () => startThread(script, folder) };
}

function startThread(script: URL, folder: string): Member {
  const worker = new Worker(script, { workerData: folder, resourceLimits: HEAP });
  const ended = new AbortController();
  worker.on('error', (error) => ended.abort(error));
  worker.on('exit', () => ended.abort(new Error('A thread stopped before it was done.')));
  const answer = async <T>(): Promise<T> =>
    (await abortable(once(worker, 'message'), ended.signal))[0] as T;
  return {
    backend: 'wasm',
    loaded: answer<ModelInfo>(),
    analyze(texts) {
      worker.postMessage(texts);
      return answer<Analysis[]>();
    },
    close: () => void worker.terminate(),
  };
}
