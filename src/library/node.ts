import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Analysis } from '../analysis/analysis.ts';
import { abortable } from '../engine/abortable.ts';
import type { Analyzer } from './api.ts';
import { openAnalyzer } from './open-analyzer.ts';
import type { Job } from './thread.ts';

const THREAD = new URL(/* @vite-ignore */ './library-thread.js', import.meta.url);

export function createAnalyzer(): Promise<Analyzer> {
  // A thread refuses some of the flags that it would inherit, such as --input-type.
  const thread = new Worker(THREAD, { execArgv: [] });
  const ended = new AbortController();
  thread.on('error', (error) => ended.abort(error));
  let queue: Promise<unknown> = Promise.resolve();

  async function send(texts: string[], signal: AbortSignal | undefined): Promise<Analysis[]> {
    signal?.throwIfAborted();
    ended.signal.throwIfAborted();
    const job: Job = { texts, isCancelled: new Int32Array(new SharedArrayBuffer(4)) };
    const cancel = (): void => void Atomics.store(job.isCancelled, 0, 1);
    signal?.addEventListener('abort', cancel);
    thread.ref();
    thread.postMessage(job);
    try {
      return ((await abortable(once(thread, 'message'), ended.signal)) as [Analysis[]])[0];
    } finally {
      signal?.removeEventListener('abort', cancel);
      // An idle analyzer does not keep the process alive.
      thread.unref();
    }
  }

  return openAnalyzer({
    run(texts, signal) {
      const analyses = queue.then(() => send(texts, signal));
      queue = analyses.catch(() => undefined);
      return abortable(analyses, signal);
    },
    close() {
      ended.abort();
      void thread.terminate();
    },
  });
}
