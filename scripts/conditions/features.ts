import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import type { Analysis, Sign } from '../../src/analysis/analysis.ts';
import { postVector } from '../../src/analysis/conditions.ts';
import { readManifest } from '../../src/engine/node.ts';
import { readJsonl } from '../data/jsonl.ts';
import { SHIPPED_MODEL } from '../data/paths.ts';
import { signsOf } from '../evaluate/analysed.ts';
import { WORK } from './paths.ts';
import type { Pools } from './posts.ts';

export interface ReadPost {
  vector: Float32Array;
  words: number;
}

/** A stopped run loses at most this many texts. */
const TEXTS_A_CALL = 2000;

const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 16);

/** Each list of texts as the built command reads it, on every core. Declined texts are left out. */
export async function readLists(lists: string[][]): Promise<ReadPost[][]> {
  const { files, thresholds } = await readManifest(SHIPPED_MODEL);
  const encoder = hashOf(JSON.stringify([files.weights.sha256, thresholds.signs]));
  const path = `${WORK}/signs-${encoder}.jsonl`;
  const known = new Map(existsSync(path) ? readJsonl<[string, Sign[] | null]>(path) : []);
  const unread = [...new Set(lists.flat())].filter((text) => !known.has(hashOf(text)));
  if (unread.length > 0) await checkBuild();

  mkdirSync(WORK, { recursive: true });
  while (unread.length > 0) {
    console.error(`Texts left to read: ${unread.length}`);
    const texts = unread.splice(0, TEXTS_A_CALL);
    analyse(texts).forEach((row, at) => {
      const line = [
        hashOf(texts[at]!),
        typeof row.score === 'number' ? signsOf(row) : null,
      ] as const;
      known.set(...line);
      appendFileSync(path, `${JSON.stringify(line)}\n`);
    });
  }
  return lists.map((texts) =>
    texts.flatMap((text) => {
      const signs = known.get(hashOf(text));
      return signs ? { vector: postVector(signs), words: text.trim().split(/\s+/).length } : [];
    }),
  );
}

export async function readPools(pools: Pools<string>): Promise<Pools<ReadPost>> {
  const lists = await readLists(Object.values(pools));
  const entries = Object.keys(pools).map((group, at) => [group, lists[at]]);
  return Object.fromEntries(entries) as Pools<ReadPost>;
}

async function checkBuild(): Promise<void> {
  const [built, shipped] = await Promise.all(
    [SHIPPED_MODEL.replace('public', 'dist/app'), SHIPPED_MODEL].map(readManifest),
  );
  if (JSON.stringify(built) === JSON.stringify(shipped)) return;
  throw new Error('The build holds another model. Run `npm run build` first.');
}

function analyse(texts: string[]): Analysis[] {
  const output = execFileSync(process.execPath, ['bin/undertone.js', 'analyze', '-'], {
    input: texts.map((text) => `${JSON.stringify({ text })}\n`).join(''),
    stdio: 'pipe',
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as Analysis);
}
