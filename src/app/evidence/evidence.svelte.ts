import { type Analysis, declined } from '../../analysis/analysis.ts';
import { groupFindings } from './findings.ts';
import { findHighlights } from './highlights.ts';
import { pageOf, paginate, piecesOf } from './pages.ts';

/** A text that still opens with this many of the same characters is taken to be the same text. */
const OPENING_LENGTH = 40;

interface Source {
  text: string;
  analysis: Analysis;
}

interface Selection {
  source: Source;
  sentence: number;
  /** The control that led here, to go back to. */
  origin: HTMLElement | undefined;
}

const NOTHING: Source = { text: '', analysis: declined('empty') };

/** The evidence for an answer, and where in it the user is looking. */
export class Evidence {
  readonly #read: () => Source | undefined;
  readonly #source = $derived.by(() => this.#read() ?? NOTHING);
  readonly #opening = $derived(this.#source.text.slice(0, OPENING_LENGTH));
  #place = $state.raw({ opening: '', page: 0 });
  #selection = $state.raw<Selection>();

  readonly sentences = $derived(this.#source.analysis.sentences);
  readonly findings = $derived(groupFindings(this.sentences));
  readonly highlights = $derived(findHighlights(this.#source.analysis));
  readonly pages = $derived(paginate(this.#source.text, this.sentences));

  /** Holds through an edit, and goes back to the start for a new text. */
  readonly page = $derived(
    this.#place.opening === this.#opening
      ? Math.max(0, Math.min(this.#place.page, this.pages.length - 1))
      : 0,
  );

  readonly pieces = $derived.by(() => {
    const page = this.pages[this.page];
    return page ? piecesOf(this.#source.text, this.sentences, page) : [];
  });

  /** Ends with the next answer, which may renumber the sentences. */
  readonly selection = $derived(
    this.#selection?.source === this.#source ? this.#selection : undefined,
  );

  constructor(read: () => Source | undefined) {
    this.#read = read;
  }

  turnTo(page: number): void {
    this.#place = { opening: this.#opening, page };
    this.#selection = undefined;
  }

  select(sentence: number, origin?: HTMLElement): void {
    this.turnTo(pageOf(this.pages, this.sentences[sentence]!));
    this.#selection = { source: this.#source, sentence, origin };
  }

  /** After the last, it starts again from the first. */
  selectNextHighlight(): void {
    const from = this.selection ? this.selection.sentence + 1 : this.pages[this.page]!.first;
    const { sentences } = this.highlights;
    this.select(sentences.find((sentence) => sentence >= from) ?? sentences[0]!);
  }
}
