import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { SOFTWARE_GPU } from '../build/chromium.ts';
import { distinct } from '../data/duplicates.ts';
import { sample } from '../data/random.ts';
import { readSets } from '../evaluate/analysed.ts';
import { print, writeSections } from '../evaluate/markdown.ts';
import { agreement } from './agreement.ts';
import { openArena } from './arena.ts';
import { batch } from './batch.ts';
import { interfaces } from './interfaces.ts';
import { latency, ROUNDS } from './latency.ts';
import { scale } from './scale.ts';

const { write } = parseArgs({ options: { write: { type: 'boolean' } } }).values;
const { posts, sentences, ordinary } = readSets('test');
const pick = (items: { text: string }[], count: number): string[] =>
  sample(distinct(items), count).map(({ text }) => text);
const withWords = (items: { text: string }[], fewest: number, most: number): { text: string }[] =>
  items.filter(
    ({ text }) => text.split(/\s+/).length >= fewest && text.split(/\s+/).length <= most,
  );

const arena = await openArena(SOFTWARE_GPU);
try {
  const sections = {
    machine: `Chromium ${arena.browser.version()} and Node ${process.versions.node}, on ${cpus().length} cores of an ${cpus()[0]!.model}.`,
    latency: await latency(arena, {
      'One sentence': pick(withWords(sentences, 5, 40), 30 * ROUNDS),
      'One post of about 150 words': pick(withWords(ordinary, 135, 165), 8 * ROUNDS),
    }),
    scale: await scale(arena, pick(ordinary, 2500)),
    interfaces: await interfaces(arena.browser, pick(ordinary, 200)),
    batch: await batch(arena),
    agreement: await agreement(arena, pick(posts, 250)),
  };
  await print(sections);
  if (write) await writeSections('docs/speed.md', sections);
} finally {
  await arena.browser.close();
}
