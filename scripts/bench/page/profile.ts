import type { InferenceSession } from 'onnxruntime-web';
import { Analyzer } from '../../../src/analysis/analyzer.ts';
import { clean } from '../../../src/analysis/clean.ts';
import { reasonToDecline } from '../../../src/analysis/decline.ts';
import type { Model } from '../../../src/analysis/reader.ts';
import { splitSentences } from '../../../src/analysis/sentences.ts';
import { timeEach } from '../../../src/app/measure/timing.ts';
import { downloadParts } from '../../../src/engine/download.ts';
import { createEncoder, type EncoderParts } from '../../../src/engine/encoder.ts';
import type { Runtime } from '../../../src/engine/runtime.ts';
import { createVocabulary } from '../../../src/engine/vocabulary.ts';

/** All for one text, on average. Times are in milliseconds. */
export interface Profile {
  stages: Record<'split' | 'clean' | 'tokenize' | 'language' | 'encode' | 'all', number>;
  /** By ONNX operator. */
  operators: Record<string, number>;
  integerMultiplyAdds: number;
}

type Shapes = Record<string, number[]>[];

interface Event {
  /** In microseconds. */
  dur: number;
  args: { op_name?: string; input_type_shape: Shapes; output_type_shape: Shapes };
}

// The runtime's profiler writes to the console, which it takes hold of as it starts.
const logged: string[] = [];
console.log = (line: string) => logged.push(line);

let loading: Promise<{ model: Model; parts: EncoderParts }> | undefined;

/** Runs the engine's code on this thread, a stage at a time. */
export async function profile(base: URL, texts: string[]): Promise<Profile> {
  const { model, parts } = await (loading ??= load(base));
  const { vocabulary, encoder } = model;
  const sentences = texts.map((text) =>
    splitSentences(text).map(({ start, end }) => text.slice(start, end)),
  );
  const cleaned = sentences.map((own) => own.map(clean));

  const calls: number[][][] = [];
  let encoding = 0;
  const encode = async (windows: number[][]): Promise<Float32Array[]> => {
    calls.push(windows);
    const start = performance.now();
    return encoder.encode(windows).finally(() => (encoding += performance.now() - start));
  };
  const analyzer = new Analyzer({ ...model, encoder: { ...encoder, encode } });
  const stages = {
    all: await timeEach(texts, (text) => analyzer.analyze([text])),
    encode: encoding / texts.length,
    split: await timeEach(texts, splitSentences),
    clean: await timeEach(sentences, (own) => own.map(clean)),
    tokenize: await timeEach(cleaned, (own) => own.map((text) => vocabulary.tokenize(text))),
    language: await timeEach(sentences, (own) => reasonToDecline(own, vocabulary)),
  };

  const result: Profile = { stages, operators: {}, integerMultiplyAdds: 0 };
  const { operators } = result;
  for (const { dur, args } of await trace(parts, calls)) {
    if (!args.op_name) continue;
    operators[args.op_name] = (operators[args.op_name] ?? 0) + dur / 1000 / texts.length;
    if (args.op_name !== 'MatMulIntegerToFloat') continue;
    const [, tokens, from] = Object.values(args.input_type_shape[0]!)[0]!;
    const to = Object.values(args.output_type_shape[0]!)[0]!.at(-1)!;
    result.integerMultiplyAdds += (tokens! * from! * to) / texts.length;
  }
  return result;
}

async function load(base: URL): Promise<{ model: Model; parts: EncoderParts }> {
  const downloaded = await downloadParts('wasm', base, () => undefined);
  const parts = { ...downloaded, backend: 'wasm' } as const;
  const vocabulary = createVocabulary(downloaded.tokenizer);
  return {
    model: { vocabulary, encoder: await createEncoder(parts), decisions: parts.manifest },
    parts,
  };
}

/** The same calls again, in a session with the runtime's profiler on. */
async function trace(parts: EncoderParts, calls: number[][][]): Promise<Event[]> {
  let session!: InferenceSession;
  const create = async (graph: Uint8Array, options: object): Promise<InferenceSession> =>
    (session = await parts.runtime.InferenceSession.create(graph, {
      ...options,
      enableProfiling: true,
    }));
  const runtime = { ...parts.runtime, InferenceSession: { create } } as Runtime;
  const encoder = await createEncoder({ ...parts, runtime });
  for (const windows of calls) await encoder.encode(windows);
  session.endProfiling();
  await session.release();
  const lines = logged.splice(0).filter((line) => line.startsWith('{'));
  // The first run is the self-check.
  return lines
    .slice(lines.findIndex((line) => line.includes('model_run')) + 1)
    .map((line) => JSON.parse(line.replace(/,\s*$/, '')) as Event);
}
