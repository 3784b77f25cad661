import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option, program } from 'commander';
import { estimateRates } from '../../src/analysis/intervals.ts';
import { count } from '../../src/analysis/metrics.ts';
import { ENCODINGS } from '../../src/files/choices.ts';
import { percent } from '../evaluate/markdown.ts';
import { folderJudge } from './judges.ts';
import { type LabelledOptions, readLabelled } from './labelled-file.ts';
import { writeTask } from './task.ts';

/** npm runs scripts in the repository, but the user's paths are from where they stand. */
const theirs = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

async function train(file: string, options: LabelledOptions & { out: string }): Promise<void> {
  const out = theirs(options.out);
  if (existsSync(out) && readdirSync(out).length > 0)
    throw new Error(`${out} is not empty. Give --out a new folder.`);
  const task = await readLabelled(theirs(file), options);
  console.error(`Training on ${task.train.length} texts. A score is for "${task.labels[1]}".`);

  const scratch = mkdtempSync(join(tmpdir(), 'undertone-'));
  // Ctrl+C then stops only Python, and this process lives to remove the copy of the texts.
  process.on('SIGINT', () => undefined);
  try {
    const rows = join(scratch, 'rows.json');
    writeTask(rows, task);
    const script = ['scripts/train/finetune.py', 'own', '--rows', rows, '--out', out];
    const { status } = spawnSync('bash', ['scripts/train/python', ...script], { stdio: 'inherit' });
    if (status !== 0) throw new Error('Training stopped. Run the same command to resume.');
  } finally {
    rmSync(scratch, { recursive: true });
    process.removeAllListeners('SIGINT');
  }

  const outcomes = await (await folderJudge(out)).score('the held-out rows', task.test);
  for (const [name, estimate] of Object.entries(estimateRates(count(outcomes)))) {
    if (!estimate) continue;
    const { value, low, high } = estimate;
    console.log(`${name}: ${percent(value)} (95% interval ${percent(low)} to ${percent(high)})`);
  }
  console.log(`Run it with: npx undertone analyze FILE --model ${options.out}`);
}

await program
  .name('npm run train --')
  .description('train a two-way text classifier on your own labels')
  .argument('<file>', 'a table with a column of texts and a column of labels')
  .requiredOption('--out <dir>', 'the folder to write')
  .option(
    '--text-column <name>',
    'repeat it to join several (default: guessed)',
    (name, earlier: string[] = []) => [...earlier, name],
  )
  .option('--label-column <name>', 'it must hold two values (default: guessed)')
  .option('--positive <label>', 'the label that a score is for (default: guessed)')
  .addOption(new Option('--encoding <name>', 'if it is misjudged').choices(ENCODINGS))
  .action(train)
  .parseAsync()
  .catch((error: Error) => program.error(`error: ${error.message}`));
