import * as v from 'valibot';
import { SIGN_IDS } from '../analysis/signs.ts';
import type { ModelInfo } from './protocol.ts';

const numbers = v.array(v.number());
const file = v.object({ path: v.string(), size: v.number(), sha256: v.string() });

/** How a sign did on the test labels. `examples` counts the sentences labelled with it. */
const reliability = v.object({
  precision: v.number(),
  recall: v.number(),
  f1: v.number(),
  examples: v.number(),
});

export const manifestSchema = v.object({
  id: v.string(),
  files: v.object({ weights: file, tokenizer: file, wasm: file, webgpu: file }),
  tokens: v.object({ limit: v.number(), start: v.number(), padding: v.number() }),
  pooling: v.object({
    hidden: v.array(numbers),
    hiddenBias: numbers,
    output: numbers,
    outputBias: v.number(),
  }),
  calibration: v.object({ scale: v.number(), bias: v.number() }),
  thresholds: v.object({
    signs: v.object(v.entriesFromList(SIGN_IDS, v.number())),
    support: v.number(),
  }),
  /** Windows and the rows that training got for them, to catch a backend that computes wrongly. */
  probe: v.array(v.object({ tokens: numbers, row: numbers })),
  reliability: v.record(v.picklist(SIGN_IDS), reliability),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;
export type StoredFile = v.InferOutput<typeof file>;
export type Reliability = v.InferOutput<typeof reliability>;

export const MODEL_FOLDER = 'models/undertone/';

export function parseManifest(json: string): Manifest {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), manifestSchema), json);
  if (!result.success) throw new Error('manifest.json is damaged, or is not a model manifest.');
  return result.output;
}

export function describeModel({ id, files, reliability }: Manifest): ModelInfo {
  return { id, sha256: files.weights.sha256, reliability };
}
