import { InvalidArgumentError, Option, program } from 'commander';
import { description, version } from '../../package.json';
import type { AnalyzeOptions } from './analyze.ts';

function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) < 2 ** 16) return Number(value);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

program.name('undertone').description(description).version(version);

program
  .command('serve')
  .description('serve the page on this machine only')
  .option('--port <number>', 'the port, or 0 for any free one', parsePort, 4173)
  .action(async ({ port }: { port: number }) => (await import('./serve.ts')).serve(port));

program
  .command('analyze')
  .description('write one row for each record of a file')
  .argument('<file>', 'plain text or JSON Lines, or - for standard input')
  .option('--text-column <name>', 'the JSON field that holds the text (default: "text")')
  .addOption(new Option('--model <id>', 'the model').choices(['undertone']).default('undertone'))
  .addOption(
    new Option('--format <format>', 'the output').choices(['jsonl', 'csv']).default('jsonl'),
  )
  .action(async (file: string, options: AnalyzeOptions) =>
    (await import('./analyze.ts')).analyze(file, options),
  );

await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
