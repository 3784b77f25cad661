import { once } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Analysis } from '../analysis/analysis.ts';
import { abortable } from './abortable.ts';
import type { Crew, Member } from './pool.ts';
import type { ModelInfo } from './protocol.ts';
import type { Job } from './thread.ts';

/** The build of thread.ts. */
const SCRIPT = new URL(/* @vite-ignore */ './thread.js', import.meta.url);

const BYTES_A_THREAD = 400e6;

/** Enough records in hand to keep a thread busy while another works through a long text. */
export const RECORDS_A_THREAD = 96;

/** With no limit, V8 lets a thread's garbage grow to several times what is in use. */
const HEAP = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 };

/** A thread for each core that there is memory for. */
export function threadsFor(bytesEach: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / bytesEach)));
}

/** `folder` holds the model. */
export function threadCrew(folder: string): Crew {
  return { size: threadsFor(BYTES_A_THREAD), start: () => startThread(folder) };
}

/** Calls take turns. An idle thread does not keep the process alive. */
export function startThread<T = Analysis>(folder: string, script = SCRIPT): Member<T> {
  // A thread refuses some of the flags that it would inherit, such as --input-type.
  const worker = new Worker(script, { workerData: folder, resourceLimits: HEAP, execArgv: [] });
  const ended = new AbortController();
  worker.on('error', (error) => ended.abort(error));
  worker.on('exit', () => ended.abort(new Error('A thread stopped before it was done.')));

  async function answer<R>(): Promise<R> {
    worker.ref();
    const message = abortable(once(worker, 'message'), ended.signal);
    return (await message.finally(() => worker.unref()))[0] as R;
  }

  function send(texts: string[], signal: AbortSignal | undefined): Promise<T[]> {
    signal?.throwIfAborted();
    const job: Job = { texts, isCancelled: new Int32Array(new SharedArrayBuffer(4)) };
    const cancel = (): void => void Atomics.store(job.isCancelled, 0, 1);
    signal?.addEventListener('abort', cancel);
    worker.postMessage(job);
    return answer<T[]>().finally(() => signal?.removeEventListener('abort', cancel));
  }

  const loaded = answer<ModelInfo>();
  let queue: Promise<unknown> = loaded;
  return {
    backend: 'wasm',
    loaded,
    analyze(texts, { signal }) {
      const analyses = queue.then(() => send(texts, signal));
      queue = analyses.catch(() => undefined);
      return abortable(analyses, signal);
    },
    close(reason) {
      ended.abort(reason);
      void worker.terminate();
    },
  };
}
