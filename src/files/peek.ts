/** Looks at the start of what can be read only once. `all` gives that start again, then the rest. */
export async function peek<T>(
  items: AsyncIterable<T> | Iterable<T>,
  isEnough: (latest: T, head: T[]) => boolean,
): Promise<{ head: T[]; all: AsyncGenerator<T> }> {
  const rest = (async function* () {
    yield* items;
  })();
  const head: T[] = [];
  for (let next = await rest.next(); !next.done; next = await rest.next()) {
    head.push(next.value);
    if (isEnough(next.value, head)) break;
  }
  async function* all(): AsyncGenerator<T> {
    try {
      yield* head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head, all: all() };
}
