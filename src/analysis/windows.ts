/** Cuts tokens or text into windows of one size. They overlap, so a phrase on a cut is read whole. */
export function windows<T extends number[] | string>(whole: T, limit: number, overlap = 16): T[] {
  if (whole.length <= limit) return [whole];
  const count = Math.ceil((whole.length - overlap) / (limit - overlap));
  const size = Math.ceil((whole.length - overlap) / count) + overlap;
  return Array.from({ length: count }, (_, index) => {
    const start = Math.round((index * (whole.length - size)) / (count - 1));
    return whole.slice(start, start + size) as T;
  });
}
