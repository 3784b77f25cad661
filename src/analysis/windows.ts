const OVERLAP = 16;

/** Cuts tokens into windows of one size. They overlap, so that a phrase on a cut is read whole. */
export function windows(tokens: number[], limit: number): number[][] {
  if (tokens.length <= limit) return [tokens];
  const count = Math.ceil((tokens.length - OVERLAP) / (limit - OVERLAP));
  const size = Math.ceil((tokens.length - OVERLAP) / count) + OVERLAP;
  return Array.from({ length: count }, (_, index) => {
    const start = Math.round((index * (tokens.length - size)) / (count - 1));
    return tokens.slice(start, start + size);
  });
}
