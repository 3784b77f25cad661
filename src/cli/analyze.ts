import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Analyzer } from '../analysis/analyzer.ts';
import { MODEL_FOLDER } from '../engine/manifest.ts';
import { loadModel } from '../engine/node.ts';
import { readRecords } from '../files/read.ts';
import type { Row } from '../files/record.ts';
import { FORMATS } from '../files/write.ts';
import { APP_FOLDER } from './app-folder.ts';

export interface AnalyzeOptions {
  textColumn?: string;
  format: keyof typeof FORMATS;
}

export async function analyze(name: string, { textColumn, format }: AnalyzeOptions): Promise<void> {
  const chunks = name === '-' ? process.stdin : (await open(name)).createReadStream();
  const analyzer = new Analyzer(await loadModel(join(APP_FOLDER, MODEL_FOLDER)));
  const counts = { analysed: 0, declined: 0, skipped: 0 };
  const tally = (): string =>
    Object.entries(counts)
      .map(([kind, count]) => `${count} ${kind}`)
      .join(', ');
  const showProgress = process.stderr.isTTY && !process.stdout.isTTY;

  async function* output(): AsyncGenerator<string> {
    let index = 0;
    for await (const record of readRecords({ name, chunks, textColumn })) {
      const row: Row = {
        index: index++,
        ...(record.id !== undefined && { id: record.id }),
        ...('text' in record
          ? (await analyzer.analyze([record.text]))[0]!
          : { label: 'skipped', reason: record.skipped }),
      };
      counts[row.label === 'declined' || row.label === 'skipped' ? row.label : 'analysed']++;
      if (showProgress && index % 20 === 0) process.stderr.write(`${tally()}\r`);
      yield (row.index === 0 ? FORMATS[format].header : '') + FORMATS[format].line(row);
    }
  }

  try {
    await pipeline(output, process.stdout);
    console.error(tally());
  } catch (error) {
    // The reader has all that it wants, as with `| head`.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}
