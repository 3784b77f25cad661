import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { version } from '../../package.json';
import type { Analysis } from '../analysis/analysis.ts';
import type { Classification } from '../analysis/classification.ts';
import { Pool } from '../engine/pool.ts';
import { RECORDS_A_THREAD } from '../engine/thread-crew.ts';
import type { Entry, InputRecord } from '../files/record.ts';
import type { OpenedRecords } from '../files/records.ts';
import { Tally } from '../files/tally.ts';
import { createWriter, type Exported, type ExportOptions, withholding } from '../files/write.ts';
import { type InputOptions, openInput } from './input.ts';
import { crewFor, DEFAULT_MODEL } from './model.ts';
import { clearProgress, counts, progress, sayMentions } from './report.ts';

export interface AnalyzeOptions extends InputOptions, Pick<ExportOptions, 'format' | 'per'> {
  keepColumns?: true;
  text: boolean;
  model: string;
}

export async function analyze(paths: string[], options: AnalyzeOptions): Promise<void> {
  if (options.per === 'sentence' && options.model !== DEFAULT_MODEL)
    throw new Error('--per sentence needs the default model. Others score whole texts only.');
  const crew = await crewFor(options.model);
  const pool = new Pool(crew);
  try {
    const input = await openInput(paths, options);
    await writeRows(input, options, pool, crew.size);
  } catch (error) {
    // The reader has all that it wants, as with `| head`. The input may never end, so leave now.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit(0);
    throw error;
  } finally {
    pool.close();
  }
}

async function writeRows(
  { layout, mapping, records, remarks }: OpenedRecords,
  options: AnalyzeOptions,
  pool: Pool<Analysis | Classification>,
  threads: number,
): Promise<void> {
  const sayRemarks = (): void => {
    for (const remark of remarks) console.error(remark);
    remarks.clear();
  };
  sayRemarks();
  const { id, sha256, labels } = await pool.loaded;
  const writer = createWriter({
    ...options,
    labels,
    columns: options.keepColumns && layout.columns,
    withheld: options.text
      ? undefined
      : withholding([...mapping.text, ...layout.guess.text], layout.dialect?.revealing),
  });
  const provenance = { model: id, model_sha256: sha256, version, backend: 'wasm' };
  const tally = new Tally(labels);
  const showProgress = progress(tally);

  // A stream drops what it holds at an error, so a fault in the input waits for the rows before it.
  let fault: Error | undefined;
  async function* untilFault(): typeof records {
    try {
      yield* records;
    } catch (error) {
      fault = error as Error;
    }
  }

  let next = 0;
  async function answer({
    entry,
    record,
  }: {
    entry: Entry;
    record: InputRecord;
  }): Promise<Exported> {
    const index = next++;
    const outcome =
      'text' in record
        ? (await pool.analyze(record.text)).analysis
        : { label: 'skipped' as const, reason: record.skipped };
    return { index, record, fields: entry.fields, outcome, provenance };
  }

  async function* lines(rows: AsyncIterable<Exported>): AsyncGenerator<string> {
    yield writer.header;
    for await (const row of rows) {
      tally.add(row.outcome);
      showProgress();
      yield writer.lines(row);
    }
  }

  const rows = Readable.from(untilFault()).map(answer, { concurrency: RECORDS_A_THREAD * threads });
  await pipeline(lines(rows), process.stdout);
  clearProgress();
  sayRemarks();

  console.error(counts(tally));
  sayMentions(tally);
  if (fault) throw fault;
}
