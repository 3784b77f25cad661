import type { Tally } from '../files/tally.ts';

const PROGRESS_EVERY_MS = 250;

export function sayMentions({ mentions }: Tally): void {
  if (mentions === 0) return;
  console.error(
    `Texts that may mention suicide or self-harm: ${mentions}. Nobody is alerted. https://findahelpline.com lists people to talk to.`,
  );
}

export function counts({ analysed, declined, skipped }: Tally): string {
  return `${analysed} analysed, ${declined} declined, ${skipped} skipped`;
}

export function progress(tally: Tally): () => void {
  const start = performance.now();
  let shownAt = start;
  return () => {
    const now = performance.now();
    if (!process.stderr.isTTY || process.stdout.isTTY || now - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = now;
    const rate = (1000 * (tally.analysed + tally.declined)) / (now - start);
    process.stderr.write(`${counts(tally)}; ${Math.round(rate)} a second\x1b[K\r`);
  };
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\x1b[K');
}
