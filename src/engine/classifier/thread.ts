// The inside of a classifier's thread in Node. It is stopped by being ended.
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import * as runtime from 'onnxruntime-web';
import type { Prediction } from '../../analysis/classification.ts';
import type { Job } from '../thread.ts';
import { loadClassifier } from './classifier.ts';
import { folderAt } from './node.ts';

const port = parentPort!;
const classifier = await loadClassifier(runtime, await folderAt(workerData as string));
port.postMessage(classifier.info);

for await (const [{ texts }] of on(port, 'message') as AsyncIterable<[Job]>) {
  const predictions: Prediction[] = [];
  for (const text of texts) predictions.push(await classifier.classify(text));
  port.postMessage(predictions);
}
