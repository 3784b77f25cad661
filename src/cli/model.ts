import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Analysis } from '../analysis/analysis.ts';
import type { Classification, Prediction } from '../analysis/classification.ts';
import { findGraph } from '../engine/classifier/folder.ts';
import { folderAt } from '../engine/classifier/node.ts';
import { paired } from '../engine/classifier/paired.ts';
import { isShipped, SHIPPED } from '../engine/classifier/shipped.ts';
import type { Crew } from '../engine/pool.ts';
import { startThread, threadCrew, threadsFor } from '../engine/thread-crew.ts';
import { APP_FOLDER, MODEL_PATH } from './app-folder.ts';

export const DEFAULT_MODEL = 'undertone';

/** The build of engine/classifier/thread.ts. */
const SCRIPT = new URL(/* @vite-ignore */ './classifier-thread.js', import.meta.url);
/** Two runtimes, and the weights: as read, in the runtime's memory, and packed for its kernels. */
const MEMORY = { fixed: 600e6, copies: 4 };

/** The threads for `--model`, which is an id or a folder. */
export async function crewFor(model: string): Promise<Crew<Analysis | Classification>> {
  if (model === DEFAULT_MODEL) return threadCrew(MODEL_PATH);
  const path = locate(model);
  const folder = await folderAt(path);
  const graph = findGraph(folder);
  if (model === 'small-bert') {
    console.error(
      'small-bert is here for comparison only. It learnt to tell long posts from tweets, and flags much ordinary text. See docs/papers.md.',
    );
  }
  const bytes = folder.paths
    .filter((each) => each.startsWith(graph))
    .reduce((sum, each) => sum + statSync(join(path, each)).size, 0);
  return {
    size: threadsFor(MEMORY.fixed + MEMORY.copies * bytes),
    start: () => paired(startThread(MODEL_PATH), startThread<Prediction>(path, SCRIPT)),
  };
}

function locate(model: string): string {
  if (isShipped(model)) {
    const path = join(APP_FOLDER, 'models', model);
    if (existsSync(path)) return path;
    throw new Error(
      `${model} is too large to be in the npm package. Copy the folder public/models/${model} from Undertone's git repository, and give its path to --model, as in --model ./${model}.`,
    );
  }
  if (statSync(model, { throwIfNoEntry: false })?.isDirectory()) return model;
  const ids = [DEFAULT_MODEL, ...Object.keys(SHIPPED)].join(', ');
  throw new Error(
    `"${model}" is not a folder, or one of ${ids}. Nothing is downloaded by name: give the folder that holds the model's config.json.`,
  );
}
