import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import * as runtime from 'onnxruntime-web';
import { Analyzer } from '../../src/analysis/analyzer.ts';
import type { Outcome } from '../../src/analysis/metrics.ts';
import { loadClassifier } from '../../src/engine/classifier/classifier.ts';
import { folderAt } from '../../src/engine/classifier/node.ts';
import { isShipped } from '../../src/engine/classifier/shipped.ts';
import { loadModel, readManifest } from '../../src/engine/node.ts';
import { SHIPPED_MODEL } from '../data/paths.ts';
import type { Scored } from '../data/sets.ts';
import { analyse, textOutcomes } from '../evaluate/analysed.ts';
import { MODELS } from './task.ts';

/** A model as the product runs it. */
export interface Judge {
  /** Changes with anything that would change a score. */
  sha256: string;
  /** What the page downloads for it. */
  bytes: number;
  score(name: string, items: Scored[], isTruncated?: boolean): Promise<Outcome[]>;
}

export async function defaultJudge(): Promise<Judge> {
  const { files, pooling, calibration } = await readManifest(SHIPPED_MODEL);
  const decisive = JSON.stringify([files.weights.sha256, pooling, calibration]);
  let analyzer: Analyzer | undefined;
  return {
    sha256: createHash('sha256').update(decisive).digest('hex'),
    bytes: files.weights.size + files.tokenizer.size + files.wasm.size,
    async score(name, items) {
      analyzer ??= new Analyzer(await loadModel(SHIPPED_MODEL));
      return textOutcomes(await analyse(analyzer, name, items));
    },
  };
}

export async function folderJudge(path: string): Promise<Judge> {
  const folder = await folderAt(path);
  const classifier = await loadClassifier(runtime, folder);
  const files = folder.paths.filter((each) => /^onnx\/|^tokenizer/.test(each));
  return {
    sha256: classifier.info.sha256,
    bytes: files.reduce((sum, file) => sum + statSync(`${path}/${file}`).size, 0),
    async score(name, items, isTruncated) {
      console.error(`Reading ${name}: ${items.length} texts`);
      const outcomes: Outcome[] = [];
      for (const { text, positive } of items) {
        const { score } = await classifier[isTruncated ? 'classifyTruncated' : 'classify'](text);
        outcomes.push({ score, positive });
      }
      return outcomes;
    },
  };
}

/** A shipped model is measured as shipped. Undefined for one that has not been trained here. */
export function folderOf(name: string): string | undefined {
  const path = `${isShipped(name) ? 'public/models' : MODELS}/${name}`;
  return existsSync(`${path}/training.json`) ? path : undefined;
}
