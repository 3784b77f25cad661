import { quantile } from '../../src/analysis/metrics.ts';
import { table } from '../evaluate/markdown.ts';
import type { Arena } from './arena.ts';
import { timeApp } from './time-app.ts';

/** The first round only warms up. */
export const ROUNDS = 12;

type Round = Record<'peer' | 'engine' | 'app', number>;

/** Each contestant reads the same texts, in turns, and sees each text once, so no cache helps. */
export async function latency(arena: Arena, inputs: Record<string, string[]>): Promise<string> {
  const [page, app] = [await arena.openContestants(), await arena.openApp()];
  const rows: string[][] = [];
  for (const [name, all] of Object.entries(inputs)) {
    const rounds: Round[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const texts = all.filter((_, index) => index % ROUNDS === round);
      rounds.push({
        peer: await page.evaluate((texts) => window.contestants.timePeer(texts), texts),
        engine: await page.evaluate((texts) => window.contestants.timeEngine(texts), texts),
        app: await timeApp(app, texts),
      });
    }
    const median = (of: (round: Round) => number): string =>
      quantile(rounds.slice(1).map(of), 0.5).toFixed(1);
    const ours = (kind: 'engine' | 'app'): string =>
      `${median((round) => round[kind])} ms, **${median((round) => round.peer / round[kind])}×**`;
    rows.push([name, `${median(({ peer }) => peer)} ms`, ours('engine'), ours('app')]);
  }
  await Promise.all([page.close(), app.close()]);
  return table(['Input', 'transformers.js', 'Undertone, engine', 'Undertone, whole page'], rows);
}
