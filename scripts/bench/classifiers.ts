import { spawnSync } from 'node:child_process';
import { table } from '../evaluate/markdown.ts';
import type { Arena } from './arena.ts';

const MODELS = ['undertone', 'small-bert', 'distilbert'];
const POSTS = 12;
const REPORT =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** The whole command with each `--model`, from its start to its exit. */
export function classifiers({ texts }: Arena): string {
  const posts = texts.postsOf150Words(POSTS);
  const rows = MODELS.map((model) => {
    const [one, all] = [run(model, ['I feel hopeless']), run(model, posts)];
    const megabytes = `${Math.round(all.megabytes)} MB`;
    return [
      `\`${model}\``,
      `${one.seconds.toFixed(1)} s`,
      `${all.seconds.toFixed(1)} s`,
      megabytes,
    ];
  });
  const many = `${posts.length} posts of about 150 words`;
  return table(['`--model`', 'One sentence', many, 'Peak memory for the posts'], rows);
}

function run(model: string, texts: string[]): { seconds: number; megabytes: number } {
  const start = performance.now();
  const { stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT, 'bin/undertone.js', 'analyze', '-', '--model', model],
    { input: JSON.stringify(texts.map((text) => ({ text }))), encoding: 'utf8' },
  );
  const seconds = (performance.now() - start) / 1000;
  if (!stderr.includes(' 0 skipped')) throw new Error(stderr);
  return { seconds, megabytes: (Number(stderr.trimEnd().split('\n').at(-1)) * 1024) / 1e6 };
}
