import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { SOFTWARE_GPU } from '../build/chromium.ts';
import { distinct } from '../data/duplicates.ts';
import { sample } from '../data/random.ts';
import { readSets } from '../evaluate/analysed.ts';
import { print, writeSections } from '../evaluate/markdown.ts';
import { agreement } from './agreement.ts';
import { type Arena, openArena } from './arena.ts';
import { batch } from './batch.ts';
import { classifiers } from './classifiers.ts';
import { interfaces } from './interfaces.ts';
import { latency, ROUNDS } from './latency.ts';
import { scale } from './scale.ts';

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
const { posts, sentences, ordinary } = readSets('test');
const pick = (items: { text: string }[], count: number): string[] =>
  sample(distinct(items), count).map(({ text }) => text);
const withWords = (items: { text: string }[], fewest: number, most: number): { text: string }[] =>
  items.filter(
    ({ text }) => text.split(/\s+/).length >= fewest && text.split(/\s+/).length <= most,
  );

const PARTS: Record<string, (arena: Arena) => Promise<string> | string> = {
  machine: ({ browser }) =>
    `Chromium ${browser.version()} and Node ${process.versions.node}, on ${cpus().length} cores of an ${cpus()[0]!.model}.`,
  latency: (arena) =>
    latency(arena, {
      'One sentence': pick(withWords(sentences, 5, 40), 30 * ROUNDS),
      'One post of about 150 words': pick(withWords(ordinary, 135, 165), 8 * ROUNDS),
    }),
  scale: (arena) => scale(arena, pick(ordinary, 2500)),
  interfaces: ({ browser }) => interfaces(browser, pick(ordinary, 200)),
  batch,
  classifiers,
  // Mostly sentences, since a software GPU takes minutes over a batch of posts.
  agreement: (arena) => agreement(arena, [...pick(posts, 20), ...pick(sentences, 200)]),
};
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!names.every((name) => name in PARTS)) {
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
}

const arena = await openArena(SOFTWARE_GPU);
try {
  for (const name of names) {
    const section = { [name]: await PARTS[name]!(arena) };
    await print(section);
    if (values.write) await writeSections('docs/speed.md', section);
  }
} finally {
  await arena.browser.close();
}
