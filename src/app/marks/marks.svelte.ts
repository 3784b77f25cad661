import type { Label } from '../../analysis/analysis.ts';
import type { Answer } from '../result/answer.ts';
import { type Mark, toJsonLines } from './marks-file.ts';

/** The results marked as wrong, one for each text. In memory only: texts are never stored. */
export class Marks {
  #all = $state.raw<(Mark & { isDownloaded: boolean })[]>([]);

  get all(): readonly Mark[] {
    return this.#all;
  }

  get hasUndownloaded(): boolean {
    return this.#all.some((mark) => !mark.isDownloaded);
  }

  find(text: string): Mark | undefined {
    return this.#all.find((mark) => mark.answer.text === text);
  }

  set(answer: Answer, correction: Label | null): void {
    const old = this.find(answer.text);
    const mark = { answer, correction, isDownloaded: false };
    this.#all = old ? this.#all.map((each) => (each === old ? mark : each)) : [...this.#all, mark];
  }

  remove(text: string): void {
    this.#all = this.#all.filter((mark) => mark.answer.text !== text);
  }

  /** The file to download. The marks in it count as downloaded from now on. */
  export(): Blob {
    this.#all = this.#all.map((mark) => ({ ...mark, isDownloaded: true }));
    return new Blob([toJsonLines(this.#all)], { type: 'application/jsonl' });
  }
}
