import type { Label } from '../../analysis/analysis.ts';
import type { Answer } from '../result/answer.ts';

export const MARKS_FILE_NAME = 'undertone-marks.jsonl';

/** Goes up when a field is removed or changes its meaning. docs/page.md describes the format. */
const FORMAT_VERSION = 1;

export interface Mark {
  answer: Answer;
  /** What the label should have been, if the user said. */
  correction: Label | null;
}

export function toJsonLines(marks: readonly Mark[]): string {
  return marks
    .map(({ answer: { text, analysis, model, backend }, correction }) => {
      const row = {
        version: FORMAT_VERSION,
        text,
        analysis,
        correction,
        model: { id: model.id, sha256: model.sha256 },
        backend,
      };
      return `${JSON.stringify(row)}\n`;
    })
    .join('');
}
