import { MODEL_PATH } from '../cli/app-folder.ts';
import { startThread } from '../engine/thread-crew.ts';
import type { Analyzer } from './api.ts';
import { openAnalyzer } from './open-analyzer.ts';

export function createAnalyzer(): Promise<Analyzer> {
  const thread = startThread(MODEL_PATH);
  return openAnalyzer({
    run: (texts, signal) => thread.analyze(texts, { signal }),
    close: () => thread.close(undefined),
  });
}
