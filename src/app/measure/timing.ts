/** In milliseconds. */
export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The mean of one call an item, made one after another. A browser's clock is too coarse for one. */
export async function timeEach<T>(items: T[], call: (item: T) => unknown): Promise<number> {
  const spent = await time(async () => {
    for (const item of items) await call(item);
  });
  return spent / items.length;
}
