import { stringify } from 'csv-stringify/browser/esm/sync';

/** The CSV that the History view saves. Every later release must open it. */
export function entriesCsv(entries: { date?: string | undefined; text: string }[]): string {
  const rows = entries.map(({ date = '', text }) => [date, text]);
  return stringify([['date', 'text'], ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
  });
}

/** Takes off the apostrophe that kept a spreadsheet from running "- slept badly" as a formula. */
export function asWritten(text: string): string {
  return text.replace(/^'(?=[-=+@\t\r－＝＋＠])/, '');
}
