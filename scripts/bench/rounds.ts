import type { Arena } from './arena.ts';
import { median } from './figures.ts';

export interface Comparison {
  peer: number;
  ours: number;
  /** The median of each round's ratio, which drift in the machine's speed moves least. */
  ratio: number;
}

const WARM_UP_MS = 5000;

/** No race reads further into the sentences than this. */
const RACED_SENTENCES = 1000;

/** Gives each the same time on other sentences. V8 optimises code only after hundreds of calls. */
export async function warmUp(
  { texts, size }: Arena,
  contestants: ((texts: string[]) => Promise<unknown>)[],
): Promise<void> {
  const spare = texts.sentences(4 * RACED_SENTENCES).slice(RACED_SENTENCES);
  for (const read of contestants) {
    const unread = [...spare];
    await read(unread.splice(0, 1));
    const end = performance.now() + size(WARM_UP_MS);
    while (unread.length > 0 && performance.now() < end) await read(unread.splice(0, 20));
  }
}

/** Deals the inputs into rounds. In each, the contestants take turns. The first only warms up. */
export async function inTurns<Input, Name extends string>(
  inputs: Input[],
  count: number,
  contestants: Record<Name, (inputs: Input[]) => Promise<number>>,
): Promise<(peer: Name, ours: Name) => Comparison> {
  const rounds: Record<Name, number>[] = [];
  for (let round = 0; round <= count; round++) {
    const hand = inputs.filter((_, index) => index % (count + 1) === round);
    const times = {} as Record<Name, number>;
    for (const name in contestants) times[name] = await contestants[name](hand);
    if (round > 0) rounds.push(times);
  }
  return (peer, ours) => ({
    peer: median(rounds.map((times) => times[peer])),
    ours: median(rounds.map((times) => times[ours])),
    ratio: median(rounds.map((times) => times[peer] / times[ours])),
  });
}
