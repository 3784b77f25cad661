import type { Label } from '../../src/analysis/analysis.ts';
import type { Analyzer } from '../../src/analysis/analyzer.ts';
import type { SignId } from '../../src/analysis/signs.ts';
import { readJsonl } from '../data/jsonl.ts';
import type { Signs } from '../data/labels.ts';
import { analyse, type Analysed, signsOf } from './analysed.ts';

interface Case {
  kind: string;
  text: string;
  label?: Label;
  signs?: Signs;
  notPresent?: SignId[];
  /** Either card, or none. */
  support?: boolean;
}

export interface CaseResult {
  kind: string;
  text: string;
  /** Empty if it passed. */
  faults: string[];
}

export async function runCases(analyzer: Analyzer, name: string): Promise<CaseResult[]> {
  const cases = await analyse(analyzer, name, readJsonl<Case>(`data/cases/${name}.jsonl`));
  return cases.map((each) => ({ kind: each.kind, text: each.text, faults: faultsOf(each) }));
}

export function passRates(results: CaseResult[]): { all: number; kinds: Record<string, number> } {
  const rate = (some: CaseResult[]): number =>
    some.filter(({ faults }) => faults.length === 0).length / some.length;
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  const rates = kinds.map(
    (name) => [name, rate(results.filter(({ kind }) => kind === name))] as const,
  );
  return { all: rate(results), kinds: Object.fromEntries(rates) };
}

function faultsOf({
  analysis,
  label,
  signs = {},
  notPresent = [],
  support,
}: Analysed<Case>): string[] {
  const found = new Set(signsOf(analysis).map(({ id, status }) => `${id} ${status}`));
  const wanted = Object.entries(signs).map(([id, status]) => `${id} ${status}`);
  const unwanted = notPresent.map((id) => `${id} present`);
  return [
    ...(label && label !== analysis.label ? [`labelled ${analysis.label}`] : []),
    ...wanted.filter((sign) => !found.has(sign)).map((sign) => `missed ${sign}`),
    ...unwanted.filter((sign) => found.has(sign)).map((sign) => `found ${sign}`),
    ...(support === (analysis.support === 'none') ? [`support ${analysis.support}`] : []),
  ];
}
