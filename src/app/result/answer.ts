import type { Analysis } from '../../analysis/analysis.ts';
import type { Run } from '../../engine/engine.ts';
import type { ModelInfo } from '../../engine/protocol.ts';

/** An analysis with the text that its offsets point into, and how it was made. */
export interface Answer extends Omit<Run, 'analyses'> {
  text: string;
  analysis: Analysis;
  model: ModelInfo;
}
