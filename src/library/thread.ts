import { on } from 'node:events';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { Analyzer } from '../analysis/analyzer.ts';
import { APP_FOLDER } from '../cli/app-folder.ts';
import { MODEL_FOLDER } from '../engine/manifest.ts';
import { loadModel } from '../engine/node.ts';

export interface Job {
  texts: string[];
  /** Shared memory, since a busy thread reads no messages. */
  isCancelled: Int32Array;
}

const analyzer = new Analyzer(await loadModel(join(APP_FOLDER, MODEL_FOLDER)));

for await (const [job] of on(parentPort!, 'message') as AsyncIterable<[Job]>) {
  const isCancelled = (): boolean => Atomics.load(job.isCancelled, 0) === 1;
  try {
    parentPort!.postMessage(
      await analyzer.analyze(job.texts, () => {
        if (isCancelled()) throw new Error('The job was cancelled.');
      }),
    );
  } catch (error) {
    if (!isCancelled()) throw error;
    parentPort!.postMessage([]);
  }
}
