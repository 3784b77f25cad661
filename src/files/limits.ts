import { InputError } from './record.ts';

export const LIMITS = {
  file: { most: 4e9, of: 'A file', named: '4 GB' },
  unpacked: { most: 2e9, of: 'The text in the ZIP or folder', named: '2 GB unpacked' },
  /** For what cannot be streamed. A string in V8 holds 536 million characters at most. */
  whole: {
    most: 500e6,
    of: 'An unpacked workbook, a set of notes or a piped ZIP',
    named: '500 MB',
  },
  /** Room for the longest text in JSON, with every character escaped. */
  record: { most: 16e6, of: 'A record', named: '16,000,000 characters' },
  pageRecords: { most: 250_000, of: 'The file', named: '250,000 records in the page' },
  pageLength: { most: 250e6, of: 'The file', named: '250,000,000 characters in the page' },
};

export function checkLimit(kind: keyof typeof LIMITS, amount: number): void {
  const { most, of, named } = LIMITS[kind];
  if (amount <= most) return;
  const advice = kind.startsWith('page') ? 'Split it, or use the command' : 'Split it';
  throw new InputError(`${of} is over the limit of ${named}. ${advice}.`);
}
