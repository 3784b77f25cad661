import {
  type Analysis,
  confidence,
  type DeclineReason,
  type Label,
  MAX_TEXT_LENGTH,
} from '../../analysis/analysis.ts';
import type { Backend } from '../../engine/backend.ts';

const HEADLINES: Record<Label, string> = {
  depressive: 'Reads as depressive language',
  'not-depressive': 'Does not read as depressive language',
  unclear: 'Could be read either way',
};

const DECLINED_HEADLINES: Record<DeclineReason, string> = {
  empty: 'Nothing to read yet',
  'too-short': 'Too short to tell',
  'not-english': 'This does not look like English',
  'too-long': 'Too long to read',
};

export const LABEL_NAMES: Record<Analysis['label'], string> = {
  depressive: 'Depressive',
  'not-depressive': 'Not depressive',
  unclear: 'Either way',
  declined: 'No result',
};

export const BACKEND_NAMES: Record<Backend, string> = { wasm: 'WebAssembly', webgpu: 'WebGPU' };

export const MISSES_THINGS =
  'This tool misses things. Feeling bad is reason enough to talk to someone.';

export function headline(analysis: Analysis): string {
  return analysis.label === 'declined'
    ? DECLINED_HEADLINES[analysis.reason]
    : HEADLINES[analysis.label];
}

export function explainDecline(reason: DeclineReason, length: number): string {
  switch (reason) {
    case 'empty':
      return 'The box is empty. Type or paste some writing, or try an example.';
    case 'too-short':
      return 'Write a few more words. One short sentence is enough.';
    case 'not-english':
      return 'The model knows only English, so a result would mean nothing.';
    case 'too-long':
      return `The limit is ${count(MAX_TEXT_LENGTH, 'character')}, and this has ${formatNumber(length)}. None of it was read or cut. Try it in parts.`;
  }
}

/** Whole percentages that add up to 100. The model is never certain, so neither is 100. */
export function percentages(score: number): { depressive: number; other: number; sure: number } {
  const sure = Math.min(99, Math.round(100 * confidence(score)));
  const depressive = score > 0.5 ? sure : 100 - sure;
  return { depressive, other: 100 - depressive, sure };
}

/** For a screen reader. While typing it leaves out the confidence, which changes with each word. */
export function announcement(analysis: Analysis, wasAskedFor: boolean): string {
  const parts = [`${headline(analysis)}.`];
  if (wasAskedFor && analysis.score !== null) {
    parts.push(`Confidence ${percentages(analysis.score).sure}%.`);
  }
  if (analysis.label === 'not-depressive') parts.push(MISSES_THINGS);
  if (analysis.support !== 'none') parts.push('Helplines are shown above the result.');
  return parts.join(' ');
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 1) return 'under 1 ms';
  if (milliseconds < 999.5) return `${Math.round(milliseconds)} ms`;
  return `${(milliseconds / 1000).toFixed(1)} s`;
}

export function formatMegabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

export function excerpt(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

const NUMBERS = new Intl.NumberFormat('en');

export function formatNumber(number: number): string {
  return NUMBERS.format(number);
}

export function count(number: number, noun: string): string {
  return `${formatNumber(number)} ${noun}${number === 1 ? '' : 's'}`;
}
