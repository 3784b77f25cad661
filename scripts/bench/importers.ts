import { stringify } from 'csv-stringify/sync';
import { openRecords } from '../../src/files/records.ts';
import { fromBlob } from '../../src/files/source.ts';
import { workbook, zip } from '../../tests/fixtures/build.ts';
import { table } from '../evaluate/markdown.ts';
import { whole } from './figures.ts';

const DATE = '2024-03-09T21:14:05Z';

/** Notes come one to a file, and nobody has as many. */
const RECORDS_A_NOTE = 20;

/** How fast each format becomes records, in Node, without the model. */
export async function importers(count: number): Promise<string> {
  const posts = Array.from({ length: count }, (_, at) => ({
    id: String(at),
    text: `Parcel ${at} left the depot **late**, so I didn’t wait. We had tea, and went home by bus.`,
  }));
  const each = <T>(make: (id: string, text: string) => T): T[] =>
    posts.map(({ id, text }) => make(id, text));
  const csv = (rows: object[]): string => stringify(rows, { header: true });
  const lines = (rows: object[]): string => rows.map((row) => JSON.stringify(row)).join('\n');
  const tweets = each((id_str, full_text) => ({ tweet: { id_str, created_at: DATE, full_text } }));
  const files: Record<string, string | Buffer> = {
    CSV: csv(posts),
    Excel: await workbook({ Posts: [['id', 'text'], ...each((...cells) => cells)] }),
    'JSON array': JSON.stringify(posts),
    'JSON Lines': lines(posts),
    'Reddit export (ZIP)': await zip({
      'comments.csv': csv(
        each((id, body) => ({ id, permalink: '', date: DATE, subreddit: '', body })),
      ),
    }),
    'Reddit dump': lines(each((id, body) => ({ id, created_utc: 1710018845, body }))),
    'X archive (ZIP)': await zip({
      'data/tweets.js': `window.YTD.tweets.part0 = ${JSON.stringify(tweets)}`,
    }),
    'Day One': JSON.stringify({
      entries: each((uuid, text) => ({ uuid, creationDate: DATE, timeZone: 'Europe/Oslo', text })),
    }),
    Daylio: csv(each((_, note) => ({ full_date: '2024-03-09', time: '21:14', mood: 'meh', note }))),
    'Notes (ZIP)': await zip(
      Object.fromEntries(
        each((id, text) => [`${id}.md`, text] as const).slice(0, count / RECORDS_A_NOTE),
      ),
    ),
  };

  const rows: string[][] = [];
  for (const [format, content] of Object.entries(files)) {
    const source = fromBlob('input', new Blob([content as BlobPart]));
    const start = performance.now();
    let read = 0;
    for await (const { record } of (await openRecords([source])).records)
      if ('text' in record) read++;
    const rate = Number(((1000 * read) / (performance.now() - start)).toPrecision(2));
    rows.push([format, whole(read), whole(rate)]);
  }
  return table(['Format', 'Records read', 'Records a second'], rows);
}
