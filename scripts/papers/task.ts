import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Scored } from '../data/sets.ts';

export const ROWS = '.cache/papers/rows';
export const MODELS = '.cache/papers/models';

/** What scripts/train/finetune.py learns from. It never reads `test`. */
export interface Task {
  /** The negative one first. */
  labels: [string, string];
  train: Scored[];
  validation: Scored[];
  test: Scored[];
}

export function writeTask(path: string, task: Task): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(task));
}

export function readTask(name: string): Task {
  try {
    return JSON.parse(readFileSync(`${ROWS}/${name}.json`, 'utf8')) as Task;
  } catch (cause) {
    throw new Error(`There are no "${name}" rows. Run \`npm run papers:data\` first.`, { cause });
  }
}
