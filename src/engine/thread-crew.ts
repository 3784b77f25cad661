import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Analysis } from '../analysis/analysis.ts';
import { abortable } from './abortable.ts';
import type { Crew, Member } from './pool.ts';
import type { ModelInfo } from './protocol.ts';

/** A thread for each core. `script` must call `serveThread`, and `folder` holds the model. */
export function threadCrew(script: URL, folder: string): Crew {
  return { size: availableParallelism(), start: () => startThread(script, folder) };
}

function startThread(script: URL, folder: string): Member {
  const worker = new Worker(script, { workerData: folder });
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
