import { quantile } from '../../src/analysis/metrics.ts';
import { formatNumber } from '../../src/app/result/wording.ts';

export const whole = (value: number, unit = ''): string =>
  `${formatNumber(Math.round(value))} ${unit}`.trim();

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return milliseconds < 100 ? `${milliseconds.toFixed(1)} ms` : whole(milliseconds, 'ms');
}

/** Browsers report no task under 50 ms. */
export const longestTask = (milliseconds: number): string =>
  milliseconds > 0 ? whole(milliseconds, 'ms') : 'under 50 ms';

export const median = (values: number[]): number => quantile(values, 0.5);
