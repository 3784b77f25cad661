import { LRUCache } from 'lru-cache';
import { clean } from './clean.ts';
import { type Decisions, type Reading, toReading } from './reading.ts';
import { windows } from './windows.ts';

export interface Vocabulary {
  /** Token ids, without the encoder's start token. */
  tokenize(text: string): number[];
  /** Whether a lower-case word is a single token. */
  hasWord(word: string): boolean;
}

export interface Encoder {
  /** The most tokens in a window. */
  readonly limit: number;
  /** How many windows it is worth giving to one call. */
  readonly batchSize: number;
  /** One row a window. A row does not depend on the other windows. */
  encode(windows: number[][]): Promise<Float32Array[]>;
}

export interface Model {
  vocabulary: Vocabulary;
  encoder: Encoder;
  decisions: Decisions;
}

/** Awaited between batches with the share that is done. It may throw to cancel the work. */
export type Checkpoint = (done: number) => void | Promise<void>;

interface Window {
  sentence: string;
  tokens: number[];
  /** Its share of the sentence's characters. */
  length: number;
  isLast: boolean;
}

/**
 * A longer sentence is cleaned and tokenized a part at a time. Both can take quadratic time, and
 * neither can be cancelled.
 */
const PART = { length: 4000, overlap: 100 };

/** Runs sentences through the encoder, and remembers the latest, so that an edit costs one. */
export class Reader {
  readonly #model: Model;
  readonly #cache = new LRUCache<string, Reading>({
    max: 3000,
    maxSize: 300_000,
    sizeCalculation: (_, sentence) => sentence.length + 1,
  });
  /** All of the last call's, so that the cache can be small however long an edited text is. */
  #last = new Map<string, Reading | undefined>();

  constructor(model: Model) {
    this.#model = model;
  }

  has(sentence: string): boolean {
    return this.#recall(sentence) !== undefined;
  }

  async read(sentences: string[], checkpoint?: Checkpoint): Promise<Reading[]> {
    const readings = new Map(sentences.map((sentence) => [sentence, this.#recall(sentence)]));
    this.#last = readings;
    const unread = [...readings.keys()].filter((sentence) => !readings.get(sentence));
    const total = unread.reduce((sum, sentence) => sum + sentence.length, 0);
    let done = 0;
    let rows: Float32Array[] = [];

    for (const batch of this.#batches(unread)) {
      if (done > 0) await checkpoint?.(done / total);
      const outputs = await this.#model.encoder.encode(batch.map(({ tokens }) => tokens));
      batch.forEach(({ sentence, length, isLast }, index) => {
        done += length;
        rows.push(outputs[index]!);
        if (!isLast) return;
        const reading = toReading(rows, this.#model.decisions);
        rows = [];
        readings.set(sentence, reading);
        // In V8 a slice keeps its whole source alive, which would be one text for each edit.
        this.#cache.set(structuredClone(sentence), reading);
      });
    }
    return sentences.map((sentence) => readings.get(sentence)!);
  }

  #recall(sentence: string): Reading | undefined {
    return this.#cache.get(sentence) ?? this.#last.get(sentence);
  }

  *#batches(sentences: string[]): Generator<Window[]> {
    let batch: Window[] = [];
    for (const sentence of sentences) {
      for (const window of this.#windows(sentence)) {
        if (batch.push(window) < this.#model.encoder.batchSize) continue;
        yield batch;
        batch = [];
      }
    }
    if (batch.length > 0) yield batch;
  }

  *#windows(sentence: string): Generator<Window> {
    const { vocabulary, encoder } = this.#model;
    const parts = windows(sentence, PART.length, PART.overlap);
    for (const [at, part] of parts.entries()) {
      const all = windows(vocabulary.tokenize(clean(part)), encoder.limit);
      const length = sentence.length / parts.length / all.length;
      for (const tokens of all) {
        const isLast = at === parts.length - 1 && tokens === all.at(-1);
        yield { sentence, tokens, length, isLast };
      }
    }
  }
}
