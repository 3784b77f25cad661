import * as v from 'valibot';
import { CONDITION_IDS, type ConditionModel, type Network } from '../analysis/conditions.ts';
import { SIGN_IDS } from '../analysis/signs.ts';
import { type Runtime, startRuntime } from './runtime.ts';

export const CONDITIONS_FOLDER = 'models/conditions/';

const schema = v.object({
  /** The SHA-256 of the weights whose signs it was trained on. */
  encoder: v.string(),
  file: v.object({ path: v.string(), size: v.number(), sha256: v.string() }),
  conditions: v.object(
    v.entriesFromList(CONDITION_IDS, v.object({ threshold: v.number(), auc: v.number() })),
  ),
});

export type ConditionManifest = v.InferOutput<typeof schema>;

/** `encoder` is the SHA-256 of the weights in use. Another encoder's signs would mislead it. */
export function parseConditionManifest(json: string, encoder: string): ConditionManifest {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  if (!success) throw new Error('The condition model’s manifest.json is missing or damaged.');
  if (output.encoder === encoder) return output;
  throw new Error(
    `The condition model was trained on encoder ${output.encoder.slice(0, 12)}, and the one in use is ${encoder.slice(0, 12)}. It must be trained again.`,
  );
}

export async function createConditionModel(
  runtime: Runtime,
  { conditions }: ConditionManifest,
  graph: Uint8Array,
): Promise<ConditionModel> {
  return { network: await createNetwork(runtime, graph), conditions };
}

/** Always on one thread of WASM, so that the page and the command agree exactly. */
export async function createNetwork(runtime: Runtime, graph: Uint8Array): Promise<Network> {
  await startRuntime(runtime);
  const session = await runtime.InferenceSession.create(graph, { executionProviders: ['wasm'] });
  return async (vectors) => {
    const posts = new Float32Array(vectors.length * SIGN_IDS.length);
    vectors.forEach((vector, at) => posts.set(vector, at * SIGN_IDS.length));
    const { logits, parts } = await session.run({
      posts: new runtime.Tensor(posts, [1, vectors.length, SIGN_IDS.length]),
    });
    return { logits: logits!.data as Float32Array, parts: parts!.data as Float32Array };
  };
}
