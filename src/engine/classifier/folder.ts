import * as v from 'valibot';

/** A model in the layout that transformers.js reads, wherever its files are. */
export interface Folder {
  name: string;
  /** Within the folder, with forward slashes. */
  paths: string[];
  read(path: string): Promise<Uint8Array>;
}

export interface Contents {
  config: v.InferOutput<typeof configSchema>;
  tokenizer: object;
  tokenizerConfig: v.InferOutput<typeof tokenizerConfigSchema>;
  graph: { path: string; data: Uint8Array };
  /** Named as the graph names them. */
  externalData: { path: string; data: Uint8Array }[];
}

/** Fastest on WebAssembly first. Any other graph comes after these. */
const GRAPHS = ['model_quantized', 'model_int8', 'model_uint8', 'model', 'model_q4', 'model_bnb4'];

const configSchema = v.object({
  model_type: v.nullish(v.string(), ''),
  id2label: v.nullish(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
  problem_type: v.nullish(v.string()),
  max_position_embeddings: v.nullish(v.number()),
});
const tokenizerConfigSchema = v.looseObject({ model_max_length: v.nullish(v.number()) });

/** The graph to run. Throws if the folder lacks anything, and names all that it lacks. */
export function findGraph({ name, paths }: Omit<Folder, 'read'>): string {
  const graphs = paths.filter((path) => /^(onnx\/)?[^/.][^/]*\.onnx$/.test(path)).sort();
  const graph =
    GRAPHS.flatMap((stem) => graphs.filter((path) => baseName(path) === `${stem}.onnx`)).at(0) ??
    graphs.at(0);
  const missing = ['config.json', 'tokenizer.json'].filter((path) => !paths.includes(path));
  if (!graph) missing.push('onnx/model.onnx (or a quantized one, such as model_quantized.onnx)');
  if (graph && missing.length === 0) return graph;

  const inner = paths.find((path) => path.endsWith('/config.json'))?.replace(/\/[^/]*$/, '');
  let hint = '';
  if (inner && !paths.includes('config.json')) hint = ` Did you mean "${inner}", inside it?`;
  else if (!graph && paths.some((path) => /\.safetensors$|^pytorch_model/.test(path)))
    hint = ' It holds PyTorch weights, which must first be exported to ONNX.';
  const list = new Intl.ListFormat('en').format(missing);
  throw new Error(`The folder "${name}" is not a model that can be run: it lacks ${list}.${hint}`);
}

export async function readFolder(folder: Folder): Promise<Contents> {
  const graph = findGraph(folder);
  const read = async (path: string): Promise<Uint8Array> => {
    const bytes = await folder.read(path);
    if (!new TextDecoder().decode(bytes.subarray(0, 40)).startsWith('version https://git-lfs'))
      return bytes;
    throw new Error(`${path} is only a Git LFS pointer. Fetch the file with \`git lfs pull\`.`);
  };
  const readJson = async <T extends v.GenericSchema>(path: string, schema: T) => {
    const json = folder.paths.includes(path) ? new TextDecoder().decode(await read(path)) : '{}';
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
    if (result.success) return result.output;
    const key = v.getDotPath(result.issues[0]);
    throw new Error(`${path} is damaged: ${key ? `"${key}" is wrong` : 'it is no JSON object'}.`);
  };
  const weights = folder.paths.filter((path) => path.startsWith(graph) && path !== graph).sort();
  return {
    config: await readJson('config.json', configSchema),
    tokenizer: await readJson('tokenizer.json', v.looseObject({})),
    tokenizerConfig: await readJson('tokenizer_config.json', tokenizerConfigSchema),
    graph: { path: graph, data: await read(graph) },
    externalData: await Promise.all(
      weights.map(async (path) => ({ path: baseName(path), data: await read(path) })),
    ),
  };
}

function baseName(path: string): string {
  return path.replace('onnx/', '');
}
