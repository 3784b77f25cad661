import type { Analysis } from '../analysis/analysis.ts';

/** One entry of a file: a text to analyse, or the reason that it has none. */
export type InputRecord = { id?: string } & ({ text: string } | { skipped: string });

/** The answer for one record. `index` counts records from 0. */
export type Row = { index: number; id?: string } & (
  Analysis | { label: 'skipped'; reason: string }
);

/** A fault in what the user gave, with a message that says how to mend it. */
export class InputError extends Error {}
