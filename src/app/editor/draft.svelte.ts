import { isExample } from './examples.ts';

/** Replaces the whole text in a way that can be taken back, which a browser's undo cannot do. */
export class Draft {
  readonly #box: { text: string };
  #earlier = $state('');

  constructor(box: { text: string }) {
    this.#box = box;
  }

  get canRestore(): boolean {
    return this.#earlier !== '';
  }

  replace(text: string): void {
    const current = this.#box.text;
    if (current.trim() !== '' && !isExample(current)) this.#earlier = current;
    this.#box.text = text;
  }

  /** Anything written since takes the earlier text's place, so this too loses nothing. */
  restore(): void {
    const earlier = this.#earlier;
    this.#earlier = '';
    this.replace(earlier);
  }
}
