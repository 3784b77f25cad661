import moved from 'virtual:library-files';
import { Engine } from '../engine/engine.ts';
import type { Analyzer } from './api.ts';
import { openAnalyzer } from './open-analyzer.ts';

export function createAnalyzer(): Promise<Analyzer> {
  // WebAssembly alone gives the same scores as Node, and keeps the GPU runtime out of the user's site.
  const engine = new Engine({ base: new URL(import.meta.url), moved, backend: 'wasm' });
  return openAnalyzer({
    run: async (texts, signal) => (await engine.analyze(texts, { signal })).analyses,
    close: () => engine.dispose(),
  });
}
