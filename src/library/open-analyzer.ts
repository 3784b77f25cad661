import type { Analysis } from '../analysis/analysis.ts';
import type { Analyzer } from './api.ts';

/** The model, off the calling thread. */
export interface Runner {
  run(texts: string[], signal: AbortSignal | undefined): Promise<Analysis[]>;
  /** Waiting runs reject. */
  close(): void;
}

/** A long list goes in pieces, which bounds the worker's memory and lets other calls in between. */
const PIECE_LENGTH = 100;

/** All that browsers and Node have in common. It settles once the model has loaded. */
export async function openAnalyzer(runner: Runner): Promise<Analyzer> {
  const disposed = new AbortController();

  const analyzeMany: Analyzer['analyzeMany'] = async (texts, { signal } = {}) => {
    const list = checked(texts);
    const analyses: Analysis[] = [];
    do {
      disposed.signal.throwIfAborted();
      signal?.throwIfAborted();
      const piece = list.slice(analyses.length, analyses.length + PIECE_LENGTH);
      analyses.push(
        ...(await runner.run(piece, signal).finally(() => disposed.signal.throwIfAborted())),
      );
    } while (analyses.length < list.length);
    return analyses;
  };

  function dispose(): void {
    disposed.abort(new Error('The analyzer was disposed.'));
    runner.close();
  }

  await analyzeMany([]).catch((error: unknown) => {
    dispose();
    throw error;
  });
  return { analyze: async (text) => (await analyzeMany([text]))[0]!, analyzeMany, dispose };
}

/** A copy, since the caller may change its list while the work goes on. */
function checked(texts: unknown): string[] {
  if (!Array.isArray(texts)) throw new TypeError('analyzeMany takes an array of strings.');
  return Array.from(texts, (text: unknown, index) => {
    if (typeof text === 'string') return text;
    const which = texts.length > 1 ? `The text at index ${index}` : 'The text';
    throw new TypeError(`${which} must be a string, not ${text === null ? 'null' : typeof text}.`);
  });
}
