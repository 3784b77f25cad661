import type { Analyzer } from '../../src/analysis/analyzer.ts';
import { mean, share } from '../../src/analysis/metrics.ts';
import { readJsonl } from '../data/jsonl.ts';

export interface SwapEffect {
  kind: string;
  pairs: number;
  meanShift: number;
  meanChange: number;
  largestChange: number;
  labelsChanged: number;
}

/** How the score moves between two texts that differ only in names, gender or dialect. */
export async function swapEffects(analyzer: Analyzer): Promise<SwapEffect[]> {
  const pairs: { kind: string; shift: number; relabelled: boolean }[] = [];
  for (const { kind, a, b } of readJsonl<Record<'kind' | 'a' | 'b', string>>(
    'data/cases/swaps.jsonl',
  )) {
    const [before, after] = await analyzer.analyze([a, b]);
    const shift = (after!.score ?? 0) - (before!.score ?? 0);
    pairs.push({ kind, shift, relabelled: before!.label !== after!.label });
  }
  return [...new Set(pairs.map(({ kind }) => kind))].map((kind) => {
    const own = pairs.filter((pair) => pair.kind === kind);
    const changes = own.map(({ shift }) => Math.abs(shift));
    return {
      kind,
      pairs: own.length,
      meanShift: mean(own.map(({ shift }) => shift)),
      meanChange: mean(changes),
      largestChange: Math.max(...changes),
      labelsChanged: share(own, ({ relabelled }) => relabelled),
    };
  });
}
