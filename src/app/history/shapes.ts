import type { SignId } from '../../analysis/signs.ts';
import type { Period, Timeline } from '../../analysis/timeline.ts';

// A whole row is a few SVG paths, so ten years of days make no more elements than a week does.
// A period is one unit wide, and a chart one unit high.

/** How many shades a sign's share of a period's entries is shown in. */
export const SHADES = 4;

export function cells(periods: Period[]): string {
  return periods.map(({ column }) => `M${column} 0h1v1h-1z`).join('');
}

/** The cells of each shade, lightest first. */
export function shadedCells({ periods }: Timeline, sign: SignId): string[] {
  const shades = Array.from({ length: SHADES }, (): Period[] => []);
  for (const period of periods) {
    const posts = period.signs[sign];
    if (posts) shades[Math.ceil((SHADES * posts) / period.posts) - 1]!.push(period);
  }
  return shades.map(cells);
}

export function scoreLine({ periods }: Timeline): string {
  return `M${periods.map(pointOf).join('L')}`;
}

/** Lines of no length, which round caps turn into dots at any scale. */
export function scoreDots({ periods }: Timeline): string {
  return periods.map((period) => `M${pointOf(period)}h0`).join('');
}

function pointOf({ column, score }: Period): string {
  return `${column + 0.5} ${(1 - score).toFixed(3)}`;
}
