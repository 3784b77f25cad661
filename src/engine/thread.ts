// The inside of a thread from `startThread`: loads the model, then answers each job.
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { Analyzer } from '../analysis/analyzer.ts';
import { describeModel } from './manifest.ts';
import { loadModel } from './node.ts';

export interface Job {
  texts: string[];
  /** Shared memory, since a busy thread reads no messages. */
  isCancelled: Int32Array;
}

const [port, folder] = [parentPort!, workerData as string];
const model = await loadModel(folder);
const analyzer = new Analyzer(model);
port.postMessage(describeModel(model.decisions));

for await (const [job] of on(port, 'message') as AsyncIterable<[Job]>) {
  const isCancelled = (): boolean => Atomics.load(job.isCancelled, 0) === 1;
  try {
    port.postMessage(
      await analyzer.analyze(job.texts, () => {
        if (isCancelled()) throw new Error('The job was cancelled.');
      }),
    );
  } catch (error) {
    if (!isCancelled()) throw error;
    port.postMessage([]);
  }
}
