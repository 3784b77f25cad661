import { type Runtime, startRuntime } from '../runtime.ts';
import type { Contents } from './folder.ts';

/** The logits for one unpadded sequence, whose score no batch-mate can then move. */
export type Run = (ids: number[]) => Promise<number[]>;

const INPUTS: Record<string, (id: number, position: number) => number> = {
  input_ids: (id) => id,
  attention_mask: () => 1,
  token_type_ids: () => 0,
  position_ids: (_, position) => position,
};

export async function startSession(
  runtime: Runtime,
  { graph, externalData }: Contents,
): Promise<Run> {
  await startRuntime(runtime);
  const session = await runtime.InferenceSession.create(graph.data, {
    executionProviders: ['wasm'],
    externalData,
    logSeverityLevel: 4,
  }).catch((cause: Error) => {
    const weights = /external data file "+([^"]+)/.exec(cause.message)?.[1];
    throw new Error(
      weights
        ? `${graph.path} needs its weights, ${weights}, which are missing or cut short.`
        : `${graph.path} could not be loaded. ${cause.message}`,
      { cause },
    );
  });
  const { path } = graph;
  const notAClassifier = (why: string): Error =>
    new Error(`${path} is not a text classifier: ${why}.`);
  const unknown = session.inputNames.find((name) => !Object.hasOwn(INPUTS, name));
  if (unknown) throw notAClassifier(`it asks for "${unknown}"`);
  if (!session.outputNames.includes('logits'))
    throw notAClassifier(`it gives ${session.outputNames.join(' and ')}, and no logits`);

  return async (ids) => {
    const feeds = session.inputMetadata.map((input) => {
      const type = input.isTensor && input.type === 'int32' ? 'int32' : 'int64';
      const values = ids.map(INPUTS[input.name]!);
      return [input.name, new runtime.Tensor(type, values, [1, ids.length])] as const;
    });
    const { logits } = await session.run(Object.fromEntries(feeds), ['logits']);
    if (logits!.dims.length !== 2) throw notAClassifier('it scores each token, not the whole text');
    if (logits!.type !== 'float32') throw notAClassifier(`its logits are ${logits!.type}`);
    return [...(logits!.data as Float32Array)];
  };
}
