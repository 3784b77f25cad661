import { createHash } from 'node:crypto';

/** A number in [0, 1) that depends on `key` alone, so that new data moves no old row's draw. */
export function draw(key: string): number {
  return createHash('md5').update(key).digest().readUInt32BE() / 2 ** 32;
}

export function pick<T>(items: readonly T[], key: string): T {
  return items[Math.floor(draw(key) * items.length)]!;
}

export function sample<T extends { text: string }>(items: T[], count: number): T[] {
  const drawn = items.map((item) => ({ item, at: draw(`sample ${item.text}`) }));
  return drawn
    .sort((a, b) => a.at - b.at)
    .slice(0, count)
    .map(({ item }) => item);
}
