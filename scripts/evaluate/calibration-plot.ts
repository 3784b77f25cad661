import type { Bin } from '../../src/analysis/metrics.ts';

const x = (value: number): string => (60 + 300 * value).toFixed(1);
const y = (value: number): string => (330 - 300 * value).toFixed(1);

/** An SVG of each bin's mean score against its share of depressive posts, with its size. */
export function calibrationPlot(bins: Bin[]): string {
  const ticks = [0, 0.25, 0.5, 0.75, 1].map(
    (at) =>
      `<path d="M${x(at)} ${y(0)}V${y(1)}M${x(0)} ${y(at)}H${x(1)}" stroke="#e4e4e4"/>` +
      `<text x="${x(at)}" y="348">${at}</text><text x="40" y="${y(at - 0.013)}">${at}</text>`,
  );
  const points = bins.map(
    ({ meanScore, positiveShare, count }) =>
      `<circle cx="${x(meanScore)}" cy="${y(positiveShare)}" r="${(2.5 + Math.sqrt(count) / 3).toFixed(1)}" fill="#3d6b7d"/>` +
      `<text x="${x(meanScore)}" y="${y(positiveShare + 0.04)}">${count}</text>`,
  );
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="390" height="385" font-family="sans-serif" font-size="12" text-anchor="middle" fill="#222">',
    '<rect width="390" height="385" fill="#fff"/>',
    ...ticks,
    `<path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="#888" stroke-dasharray="4"/>`,
    ...points,
    '<text x="210" y="372">Mean score in the bin (numbers count its posts)</text>',
    '<text transform="translate(16 180) rotate(-90)">Share labelled depressive</text>',
    '</svg>\n',
  ].join('\n');
}
