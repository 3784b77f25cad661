import { median } from './figures.ts';

export interface Comparison {
  peer: number;
  ours: number;
  /** The median of each round's ratio, which drift in the machine's speed moves least. */
  ratio: number;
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
