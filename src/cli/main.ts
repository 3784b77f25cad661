import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option, program } from 'commander';
import { description, version } from '../../package.json';
import { DATE_ORDERS, ENCODINGS } from '../files/choices.ts';
import type { AnalyzeOptions } from './analyze.ts';
import type { HistoryOptions } from './history.ts';

// By default Node 20 spends seconds optimising WebAssembly that only loads the model.
setFlagsFromString('--wasm-tiering-budget=50000000');

function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) < 2 ** 16) return Number(value);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function choice(flags: string, meaning: string, choices: readonly string[]): Option {
  return new Option(flags, meaning).choices(choices);
}

program.name('undertone').description(description).version(version);

program
  .command('serve')
  .description('serve the page on this machine only')
  .option('--port <number>', 'the port, or 0 for any free one', parsePort, 4173)
  .action(async ({ port }: { port: number }) => (await import('./serve.ts')).serve(port));

/** A command that reads the user's files. */
function reading(name: string): Command {
  return program
    .command(name)
    .argument(
      '<file...>',
      'a table, an export, notes or plain text; a folder; or - for standard input',
    )
    .option(
      '--text-column <name>',
      'the column that holds the text; repeat it to join several (default: guessed)',
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option('--date-column <name>', 'the column of dates, or "" for none (default: guessed)')
    .option('--author-column <name>', 'the column of authors, or "" for none (default: guessed)')
    .option('--id-column <name>', 'the column of ids, or "" for none (default: guessed)')
    .addOption(choice('--date-order <order>', 'whether the day or the month is first', DATE_ORDERS))
    .addOption(choice('--encoding <name>', 'the encoding, if it is misjudged', ENCODINGS))
    .option('--sheet <name>', 'the sheet of a workbook (default: the one with the most text)');
}

reading('analyze')
  .description('write one row for each record of a file')
  .option('--model <id|dir>', 'undertone, distilbert, small-bert, or a model’s folder', 'undertone')
  .addOption(choice('--format <format>', 'the output', ['jsonl', 'csv']).default('jsonl'))
  .addOption(choice('--per <unit>', 'what gets a row', ['text', 'sentence']).default('text'))
  .option('--keep-columns', 'add your own columns to each row')
  .option('--no-text', 'leave the text out of kept columns and of sentence rows')
  .action(async (files: string[], options: AnalyzeOptions) =>
    (await import('./analyze.ts')).analyze(files, options),
  );

reading('history')
  .description('write one line for each author of a file')
  .option('--conditions', 'add resemblance to the writing on nine conditions’ forums')
  .addOption(choice('--format <format>', 'the output', ['jsonl']).default('jsonl'))
  .action(async (files: string[], options: HistoryOptions) =>
    (await import('./history.ts')).history(files, options),
  );

program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
