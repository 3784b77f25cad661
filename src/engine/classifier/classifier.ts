import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type LabelSet, predict, type Prediction } from '../../analysis/classification.ts';
import type { ModelInfo } from '../protocol.ts';
import type { Runtime } from '../runtime.ts';
import { type Contents, type Folder, readFolder } from './folder.ts';
import { startSession } from './session.ts';
import { createSplitter } from './tokens.ts';

export interface Classifier {
  info: ModelInfo & { labels: string[] };
  /** `onProgress` gets the share that is done between a text's windows, and may throw to stop. */
  classify(text: string, onProgress?: (done: number) => Promise<void>): Promise<Prediction>;
  classifyTruncated(text: string): Promise<Prediction>;
}

/** Tries the model once, so that a folder that cannot work is refused at the start. */
export async function loadClassifier(runtime: Runtime, folder: Folder): Promise<Classifier> {
  const contents = await readFolder(folder);
  const splitter = createSplitter(contents);
  const run = await startSession(runtime, contents);
  const { length } = await run(splitter.truncated('A first try.'));
  const labelSet = labelsOf(contents.config, length);
  // A lone logit is the second of two whose first is 0.
  const logitsOf = async (ids: number[]): Promise<number[]> =>
    length === 1 ? [0, ...(await run(ids))] : run(ids);

  const hash = sha256.create();
  for (const { data } of [contents.graph, ...contents.externalData]) hash.update(data);
  const { labels } = labelSet;
  return {
    info: { id: folder.name, sha256: bytesToHex(hash.digest()), reliability: {}, labels },
    async classify(text, onProgress) {
      const windows = splitter.windows(text);
      const logits: number[][] = [];
      for (const ids of windows) {
        if (logits.length > 0) await onProgress?.(logits.length / windows.length);
        logits.push(await logitsOf(ids));
      }
      return predict(logits, labelSet);
    },
    classifyTruncated: async (text) =>
      predict([await logitsOf(splitter.truncated(text))], labelSet),
  };
}

function labelsOf({ id2label, problem_type }: Contents['config'], count: number): LabelSet {
  if (problem_type === 'regression')
    throw new Error('config.json says that the model gives a quantity, not labels.');
  // Transformers leaves out the names that it would make up itself.
  const labels = Array.from({ length: count }, (_, id) => String(id2label?.[id] ?? `LABEL_${id}`));
  const named = id2label ? new Set(Object.values(id2label)).size : count;
  if (named !== count)
    throw new Error(`config.json names ${named} different labels, but the model scores ${count}.`);
  if (count === 1) return { labels: [`not ${labels[0]}`, labels[0]!], isMultiLabel: false };
  return { labels, isMultiLabel: problem_type === 'multi_label_classification' };
}
