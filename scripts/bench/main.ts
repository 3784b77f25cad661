import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { print, writeSections } from '../evaluate/markdown.ts';
import { agreement } from './agreement.ts';
import { type Arena, openArena } from './arena.ts';
import { batch } from './batch.ts';
import { classifiers } from './classifiers.ts';
import { history } from './history.ts';
import { interfaces } from './interfaces.ts';
import { scale } from './scale.ts';
import { stages } from './stages.ts';
import { targets } from './targets.ts';

const PARTS: Record<string, (arena: Arena) => Promise<string> | string> = {
  machine: ({ browser }) =>
    `Chromium ${browser.version()} and Node ${process.versions.node}, on ${cpus().length} cores of an ${cpus()[0]!.model}.`,
  targets,
  stages,
  scale,
  interfaces,
  agreement,
  batch,
  history,
  classifiers,
};

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' }, trial: { type: 'boolean' } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!names.every((name) => name in PARTS)) {
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
}
if (values.trial && values.write) throw new Error('A trial is too small to publish.');

const arena = await openArena(values.trial ? 0.05 : 1);
for (const name of names) {
  try {
    const section = { [name]: await PARTS[name]!(arena) };
    await print(section);
    if (values.write) await writeSections('docs/speed.md', section);
  } catch (error) {
    // The other parts are still worth having.
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
    for (const context of arena.browser.contexts()) await context.close();
  }
}
await arena.close();
