import { type Analysis, declined, type Label, MAX_TEXT_LENGTH } from './analysis.ts';
import { reasonToDecline } from './decline.ts';
import { type Checkpoint, type Model, Reader } from './reader.ts';
import { type Reading, scoreOf, strongestSupport } from './reading.ts';
import { type Span, splitSentences } from './sentences.ts';

/** Scores nearer than this to 0.5 are `unclear`. */
const UNCLEAR_MARGIN = 0.05;

/** Turns texts into analyses. A text gets the same answer alone and in a list. */
export class Analyzer {
  readonly #model: Model;
  readonly #reader: Reader;

  constructor(model: Model) {
    this.#model = model;
    this.#reader = new Reader(model);
  }

  async analyze(texts: string[], checkpoint?: Checkpoint): Promise<Analysis[]> {
    const spans = texts.map(spansToRead);
    const sentences = texts.flatMap((text, index) => slices(text, spans[index]!));
    const readings = await this.#reader.read(sentences, checkpoint);
    let next = 0;
    return texts.map((text, index) => {
      const own = spans[index]!;
      return this.#conclude(text, own, readings.slice(next, (next += own.length)));
    });
  }

  /** How many characters of these texts the encoder has yet to read. */
  unreadLength(texts: string[]): number {
    return texts
      .flatMap((text) => slices(text, spansToRead(text)))
      .reduce((sum, sentence) => sum + (this.#reader.has(sentence) ? 0 : sentence.length), 0);
  }

  #conclude(text: string, spans: Span[], readings: Reading[]): Analysis {
    if (text.length > MAX_TEXT_LENGTH) return declined('too-long');
    if (spans.length === 0) return declined('empty');
    const support = strongestSupport(readings.map((reading) => reading.support));
    const reason = reasonToDecline(slices(text, spans), this.#model.vocabulary);
    if (reason) return declined(reason, support);

    const vectors = readings.flatMap((reading) => reading.vectors);
    const score = scoreOf(vectors, this.#model.decisions);
    const sentences = readings.map((reading, index) => ({
      start: spans[index]!.start,
      end: spans[index]!.end,
      score: reading.score,
      // Copied, so that a caller who edits an answer cannot edit the cache.
      signs: reading.signs.map((sign) => ({ ...sign })),
    }));
    return { label: labelOf(score), score, support, sentences };
  }
}

function spansToRead(text: string): Span[] {
  return text.length > MAX_TEXT_LENGTH ? [] : splitSentences(text);
}

function slices(text: string, spans: Span[]): string[] {
  return spans.map(({ start, end }) => text.slice(start, end));
}

function labelOf(score: number): Label {
  if (Math.abs(score - 0.5) < UNCLEAR_MARGIN) return 'unclear';
  return score > 0.5 ? 'depressive' : 'not-depressive';
}
