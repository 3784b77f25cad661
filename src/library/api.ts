import type { Analysis } from '../analysis/analysis.ts';

export type {
  Analysis,
  DeclineReason,
  Label,
  Sentence,
  Sign,
  Support,
} from '../analysis/analysis.ts';
export type { SignId, Status } from '../analysis/signs.ts';

export interface Analyzer {
  /** Describes the text, not its writer. A text that cannot be scored is `declined`. */
  analyze(text: string): Promise<Analysis>;
  /** One analysis a text, in order. Rejects with the signal's reason as soon as it aborts. */
  analyzeMany(
    texts: readonly string[],
    options?: { signal?: AbortSignal | undefined },
  ): Promise<Analysis[]>;
  /** Stops the worker and frees its memory. Waiting and later calls reject. */
  dispose(): void;
}

/** Loads the model into a worker of its own. browser.ts and node.ts each implement it. */
export declare function createAnalyzer(): Promise<Analyzer>;
