import { table } from '../evaluate/markdown.ts';
import type { Arena } from './arena.ts';
import { runCommand } from './command.ts';
import { duration, whole } from './figures.ts';

const MODELS = ['undertone', 'small-bert', 'distilbert'];
const POSTS = 12;

/** The whole command with each `--model`, from its start to its exit. */
export function classifiers({ texts }: Arena): string {
  const posts = texts.postsOf150Words(POSTS);
  const rows = MODELS.map((model) => {
    const [one, all] = [run(model, ['I feel hopeless']), run(model, posts)];
    const times = [one, all].map(({ milliseconds }) => duration(milliseconds));
    return [`\`${model}\``, ...times, whole(all.megabytes, 'MB')];
  });
  const many = `${posts.length} posts of about 150 words`;
  return table(['`--model`', 'One sentence', many, 'Peak memory for the posts'], rows);
}

function run(model: string, texts: string[]): ReturnType<typeof runCommand> {
  const input = JSON.stringify(texts.map((text) => ({ text })));
  const done = runCommand(['analyze', '-', '--model', model], input);
  if (!done.stderr.includes(' 0 skipped')) throw new Error(done.stderr);
  return done;
}
