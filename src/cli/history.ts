import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  byCondition,
  CONDITION_IDS,
  type ConditionModel,
  findSignals,
} from '../analysis/conditions.ts';
import { inOrder, type Post, summarise } from '../analysis/history.ts';
import { loadConditionModel } from '../engine/conditions-node.ts';
import { CONDITIONS_FOLDER } from '../engine/conditions.ts';
import { Pool } from '../engine/pool.ts';
import { RECORDS_A_THREAD, threadCrew } from '../engine/thread-crew.ts';
import { Authors, toPost } from '../files/histories.ts';
import { InputError, type InputRecord, type Outcome } from '../files/record.ts';
import { asWritten } from '../files/saved-entries.ts';
import { Tally } from '../files/tally.ts';
import { APP_FOLDER, MODEL_PATH } from './app-folder.ts';
import { type InputOptions, openInput } from './input.ts';
import { clearProgress, counts, progress, sayMentions } from './report.ts';

export interface HistoryOptions extends InputOptions {
  conditions?: true;
}

export async function history(paths: string[], options: HistoryOptions): Promise<void> {
  const crew = threadCrew(MODEL_PATH);
  const pool = new Pool(crew);
  try {
    const { records, remarks, ambiguousDate } = await openInput(paths, options);
    if (ambiguousDate) {
      throw new InputError(
        `A history needs its dates, and "${ambiguousDate}" can be read two ways. Use --date-order dmy or --date-order mdy.`,
      );
    }
    const { sha256 } = await pool.loaded;
    const model =
      options.conditions && (await loadConditionModel(join(APP_FOLDER, CONDITIONS_FOLDER), sha256));

    const answer = async ({ record }: { record: InputRecord }): Promise<[InputRecord, Outcome]> => [
      record,
      'text' in record
        ? (await pool.analyze(asWritten(record.text))).analysis
        : { label: 'skipped', reason: record.skipped },
    ];
    const answers = Readable.from(records).map(answer, {
      concurrency: RECORDS_A_THREAD * crew.size,
    }) as AsyncIterable<[InputRecord, Outcome]>;

    const authors = new Authors<Post | undefined>();
    const tally = new Tally();
    const showProgress = progress(tally);
    for await (const [{ author, date }, outcome] of answers) {
      authors.add(author, toPost(date, outcome));
      tally.add(outcome);
      showProgress();
    }
    pool.close();
    clearProgress();

    await pipeline(lines(authors, model), process.stdout);
    for (const remark of [...remarks, authors.remark, counts(tally)])
      if (remark) console.error(remark);
    if (model) {
      console.error('A condition’s number is resemblance to a forum’s writing, not a diagnosis.');
    }
    sayMentions(tally);
  } catch (error) {
    // The reader has all that it wants, as with `| head`.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  } finally {
    pool.close();
  }
}

async function* lines(
  authors: Authors<Post | undefined>,
  model: ConditionModel | undefined,
): AsyncGenerator<string> {
  for (const [author, all] of authors.histories) {
    const posts = inOrder(all.filter((post) => post !== undefined));
    const line = { author, ...summarise(posts), unread: all.length - posts.length };
    yield `${JSON.stringify({ ...line, ...(model && (await conditionsOf(posts, model))) })}\n`;
  }
}

async function conditionsOf(posts: Post[], model: ConditionModel): Promise<object> {
  const signals = await findSignals(posts, model);
  return {
    conditions: signals && byCondition((id) => signals[id]?.score ?? null),
    resembles: signals && CONDITION_IDS.filter((id) => signals[id]?.resembles),
  };
}
