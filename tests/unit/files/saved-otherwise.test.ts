import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDate } from '../../../src/files/dates.ts';
import { HeldTable } from '../../../src/files/held-table.ts';
import { openRecords } from '../../../src/files/records.ts';
import type { Source } from '../../../src/files/source.ts';
import { FIXTURES, shortCsv, zip } from '../../fixtures/build.ts';
import { file, fixture, read } from './reading.ts';

const survey = readFileSync(`${FIXTURES}/survey.csv`, 'utf8');

function inChunks(name: string, content: string, size: number): Source[] {
  const bytes = Buffer.from(content);
  const starts = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => at * size);
  const chunks = () => Readable.from(starts.map((at) => bytes.subarray(at, at + size)));
  return [{ name, size: bytes.length, chunks }];
}

describe('tables', () => {
  test.each<[string, string | Buffer]>([
    ['a byte-order mark', `\ufeff${survey}`],
    ['UTF-16', Buffer.from(`\ufeff${survey}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${survey}`, 'utf16le').swap16()],
    ['old Mac line ends', survey.replaceAll('\n', '\r')],
    ['doubled carriage returns', survey.replaceAll('\n', '\r\r\n')],
    ['tabs', survey.replace(/,(?! )/g, '\t')],
    ['lines about the export', `Notes\nDate,2024-04-01\nAuthor,The team\n\n${survey}`],
    ['a space after each comma', survey.replace(/,(?! )/g, ', ')],
    ['a code fence', `\`\`\`csv\n${survey}\`\`\`\n`],
    ['a padded header', survey.replace('id,author,date,text', ' ID , Author ,DATE, Text ')],
  ])('with %s give the same records', async (_, content) => {
    expect(await read(file('saved.txt', content))).toEqual(await read(fixture('survey.csv')));
  });

  test('any cells come back as written, wherever the chunks are cut', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'a ,;\t"\n’é😀'), maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(
        fc.array(text, { minLength: 1, maxLength: 150, size: 'max' }),
        fc.constantFrom(',', ';', '\t'),
        fc.integer({ min: 1, max: 300 }),
        async (texts, delimiter, size) => {
          const records = texts.map((text, id) => ({ id: `${id}`, text }));
          const csv = stringify(records, { header: true, delimiter }).replaceAll('\n', '\r\n');
          expect(await read(inChunks('a.csv', csv, size))).toEqual(records);
          expect(await read(inChunks('a', JSON.stringify(records, null, 1), size))).toEqual(
            records,
          );
        },
      ),
      { seed: 1, numRuns: 30 },
    );
  });

  test.each(['é', '’', '😀', 'ß à'])(
    'a short UTF-8 file with only %s stays UTF-8',
    async (rare) => {
      const text = `I know that this is not the end of it ${rare} and so on`;
      expect(await read(file('a.csv', `text\n${text}`))).toEqual([{ text }]);
    },
  );

  test('Windows-1252 is found however late it shows, and the user can overrule it', async () => {
    const csv = Buffer.from(`${shortCsv(3000)}x,I don\x92t know\n`, 'latin1');
    const late = [
      {
        name: 'a.csv',
        size: 1,
        chunks: () => Readable.from([csv.subarray(0, 9e4), csv.subarray(9e4)]),
      },
    ];
    expect((await read(late)).at(-1)).toEqual({ id: 'x', text: 'I don’t know' });
    const mac = file('a.csv', Buffer.from('text\nI don\xd5t know', 'latin1'));
    expect(await read(mac, { encoding: 'macintosh' })).toEqual([{ text: 'I don’t know' }]);
  });

  test('a bad row costs only itself', async () => {
    const csv =
      'id,text\n1,"never closed\n2,she said "no"\n3,one, too many\n4,"fine, this"\nid,text\n5,"open again\n6,last';
    expect(await read(file('a.csv', csv))).toEqual([
      { id: '1', skipped: 'line 2 has a quote that is not closed' },
      { id: '2', text: 'she said "no"' },
      { id: '3', skipped: 'line 4 has more cells than the 2 columns' },
      { id: '4', text: 'fine, this' },
      { skipped: 'line 6 repeats the header' },
      { id: '5', skipped: 'line 7 has a quote that is not closed' },
      { id: '6', text: 'last' },
    ]);
  });

  test.each([
    [
      'one column with commas',
      'text\nTired, so tired\nFine, thanks',
      ['Tired, so tired', 'Fine, thanks'],
    ],
    ['no header', '1,I am tired.\n2,I am fine.', ['I am tired.', 'I am fine.']],
    [
      'one column and no header',
      'Tired, so tired.\nFine, thanks.',
      ['Tired, so tired.', 'Fine, thanks.'],
    ],
    [
      'questions as names',
      'Timestamp,How was your week?\n2024-03-09,Long and slow',
      ['Long and slow'],
    ],
    [
      'a cell that looks like a name',
      'kind,body\ntext,All is well\nlink,See this',
      ['All is well', 'See this'],
    ],
  ])('finds the text in a table with %s', async (_, csv, texts) => {
    expect(await read(file('a.csv', csv))).toMatchObject(texts.map((text) => ({ text })));
  });

  test.each([
    ['Feedback', ['I feel hopeless.', 'No comment', 'last message', 'All is well.']],
    ['text', ['Tired, so tired', 'Bad day, long time, no answer', 'Fine, thanks']],
    ['body', ['Bad day, no sleep', 'Tired, so tired', 'Fine, thanks']],
    ['How was your week?', ['Long and slow', 'Fine']],
    ['', ['want to die', 'so tired', 'fine']],
    ['', ['Why am I still here?', 'so tired']],
    ['', ['Long time, no sleep', 'Tired, so tired']],
  ])('takes no answer for the header of one column: %j, %j', async (header, texts) => {
    const csv = file('a.csv', [header, ...texts].join('\n'));
    expect(await read(csv)).toEqual(texts.map((text) => ({ text })));
  });

  test.each([
    'Q1,Q2\nLow.,I want to die.\nno comment,no answer',
    'ann,I want to die.\nbo,bad day',
    'Export, March 2024\nParticipant ID,Journal entry\np1,I want to die.\np2,Fine.',
  ])('takes no answer for the header of two columns: %j', async (csv) => {
    expect(await read(file('a.csv', csv))).toMatchObject([{ text: 'I want to die.' }, {}]);
  });

  test('reads one column as R quotes it, whatever its name', async () => {
    expect(await read(file('a', '"text"\n"So low."'))).toEqual([{ text: 'So low.' }]);
  });

  test('knows the header of a second file that was appended', async () => {
    const [, second] = await read(file('a.csv', 'id,text\n1,So low.\n\ufeffid,Text\n2,Fine.'));
    expect(second).toEqual({ skipped: 'line 3 repeats the header' });
  });

  test.each([
    ['first row was taken for the header', 'ann,so tired\nbo,all fine'],
    ['characters are unreadable', Buffer.from('I sat in the caf\xe9', 'latin1')],
  ])('says when it is in doubt: %s', async (remark, content) => {
    expect([...(await openRecords(file('a.csv', content))).remarks].join()).toContain(remark);
  });

  test('joins the columns that are named, and lists them when one is not there', async () => {
    const csv = file('a.csv', 'a,b,who\nFirst part,Second part,ash');
    expect(await read(csv, { text: ['B', 'a'], author: 'who' })).toEqual([
      { author: 'ash', text: 'Second part\n\nFirst part' },
    ]);
    await expect(read(csv, { text: ['c'] })).rejects.toThrow('The columns are: a, b, who');
  });
});

test.each([
  'Well, that was a day.\nI walked, then I slept.\nNo calls, no post.\n',
  'tired, so tired\nalone, again\nawake, still',
  'Note, to self\nsleep, more\neat, better',
  '\tI woke late.\n\tI ate.\n\tI slept.',
  '[sigh] Another day.\r\nRT @nobody: is how I feel',
  'I am tired,\nI am alone,\nI am awake,\n',
  'Dear journal,\nI am alone,',
  'I feel hopeless.\nBad day, long time\nNo sleep, no food.',
  'I am tired;it never ends',
  'I owe 1,200 pounds\nThey want 3,000 by May\nI earn 1,100 a month',
  '',
])('prose stays one text, as given: %j', async (text) => {
  expect(await read(file('entry.txt', text))).toEqual([{ text }]);
});

describe('JSON', () => {
  test.each([
    ['strings', '["One day", "Two days"]'],
    ['a wrapped list', '{"meta": {"n": 2}, "data": [{"text": "One day"}, {"text": "Two days"}]}'],
    ['objects spread over lines', '{\n "text": "One day"\n}\n{\n "text": "Two days", "n": NaN\n}'],
    [
      'a wrapped list, an item a line',
      '{"data": [\n{"text": "One day"},\n{"text": "Two days"}\n]}',
    ],
    ['two lists', '[\n{\n"text": "One day"\n}\n]\n[\n{\n"text": "Two days"\n}\n]'],
    ['a last comma', '[\n{"text": "One day"},\n{"text": "Two days"},\n]'],
  ])('reads %s', async (_, json) => {
    expect(await read(file('a', json))).toEqual([{ text: 'One day' }, { text: 'Two days' }]);
  });

  test('one record that holds a list is still one record', async () => {
    expect(await read(file('a', '{"tags": [{"a": "b c"}], "text": "One day"}'))).toEqual([
      { text: 'One day' },
    ]);
  });

  test('goes on after a stray bracket', async () => {
    const json = '[\n{"text": "a "b] c]" d"},\n{"text": "Fine"}\n]';
    expect((await read(file('a', json))).at(-1)).toEqual({ text: 'Fine' });
  });

  test('goes on after an item that is never closed, and says where the file is cut', async () => {
    expect(await read(file('a', '[\n{"text": "open},\n{"text": "Fine"},\n{"text": "cu'))).toEqual([
      { skipped: 'item 1 is not a JSON object' },
      { text: 'Fine' },
      { skipped: expect.stringContaining('item 3 is cut short') as string },
    ]);
  });
});

describe('dates', () => {
  test.each([
    ['2024/3/9', '2024-03-09'],
    ['20240309', '2024-03-09'],
    ['Saturday, March 9th, 2024 at 9:14 PM', '2024-03-09T21:14:00'],
    ['09-Mar-24', '2024-03-09'],
    ['Sat, 09 Mar 2024 21:14:05 -0500', '2024-03-09T21:14:05-05:00'],
    ['2024-03-09T21:14:05.123Z', '2024-03-09T21:14:05Z'],
    ['Mon Apr 06 22:19:45 PDT 2009', '2009-04-06T22:19:45'],
    ['1710018845000', '2024-03-09T21:14:05Z'],
    ['25/03/2024 08:00', '2024-03-25T08:00:00'],
    ['03/03/2024', '2024-03-03'],
    ['01/02/2024', undefined],
    ['2024-02-30', undefined],
    ['45360', undefined],
  ])('%s is %s', (written, date) => expect(readDate(written)).toBe(date));

  const dated = (...dates: string[]) =>
    file('a.csv', `date,text\n${dates.map((date) => `${date},Some words`).join('\n')}`);

  test('an order that nothing shows is asked about, and not guessed', async () => {
    expect((await openRecords(dated('01/02/2024'))).ambiguousDate).toBe('01/02/2024');
    expect((await openRecords(dated('01/02/2024', '13/02/2024', '02/13/2024'))).ambiguousDate).toBe(
      '01/02/2024',
    );
    expect(await read(dated('01/02/2024'))).toEqual([{ text: 'Some words' }]);
    expect(await read(dated('01/02/2024'), { dateOrder: 'mdy' })).toMatchObject([
      { date: '2024-01-02' },
    ]);
  });

  test('a date of birth is not when the text was written', async () => {
    const csv = file('a.csv', 'date of birth,date,text\n1990-01-01,2024-03-09,So low.');
    expect(await read(csv)).toMatchObject([{ date: '2024-03-09' }]);
  });

  test('a day count is left out, with its cause', async () => {
    const held = await HeldTable.read(dated('45360'), {}, () => undefined);
    expect(held.preview(held.description.guess).unreadDates).toContain('1900 or 1904');
  });

  test('one late date settles the order for all', async () => {
    const sources = dated(...Array<string>(500).fill('01/02/2024'), '13/02/2024');
    expect((await read(sources))[0]).toMatchObject({ date: '2024-02-01' });
    const held = await HeldTable.read(sources, {}, () => undefined);
    expect(held.preview(held.description.guess)).toMatchObject({
      dateOrder: 'dmy',
      ambiguousDate: undefined,
    });
  });
});

describe('refusals', () => {
  test.each<[string, () => Buffer | string | Promise<Buffer>]>([
    ['Save it as .xlsx', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['Unpack it first', () => gzipSync(survey)],
    ['is not text', () => Buffer.from(survey.slice(0, 40), 'utf16le')],
    ['has a password', () => zip({ 'a.csv': survey }, 'secret')],
    ['damaged or cut short', async () => (await zip({ 'a.csv': survey })).subarray(0, 100)],
    ['a.csv is damaged', async () => (await zip({ 'a.csv': survey })).fill(7, 100, 120)],
    ['No posts, tables or notes', () => zip({ 'photo.jpg': 'x' })],
    ['This kind of document', () => zip({ '[Content_Types].xml': '', 'word/document.xml': '' })],
    ['orient="records"', () => '{"text":{"0":"One day","1":"Two days"}}'],
    ['No column holds text', () => 'id,age\n1,20\n2,30'],
    ['16,000,000 characters', () => `{"text":"a b"}\n{"text":"${'a'.repeat(16e6)}"}`],
  ])('names the cause: %s', async (cause, content) => {
    await expect(read(file('input', await content()))).rejects.toThrow(cause);
  });

  test('a file over the limit is refused before any of it is read', async () => {
    const chunks = () => expect.unreachable();
    await expect(read([{ name: 'a.csv', size: 5e9, chunks }])).rejects.toThrow('4 GB');
  });

  test('a ZIP is refused by the size that it declares, and cannot unpack to more', async () => {
    const declaring = async (size: number) => {
      const packed = await zip({ 'a.csv': shortCsv(5000) });
      packed.writeUInt32LE(size, packed.lastIndexOf('PK\x01\x02') + 24);
      return file('a.zip', packed);
    };
    await expect(read(await declaring(3e9))).rejects.toThrow('2 GB unpacked');
    await expect(read(await declaring(100))).rejects.toThrow('damaged');
  });

  test('the page refuses more records than it can show', async () => {
    const many = file('a.json', JSON.stringify(Array<string>(250_001).fill('a')));
    await expect(HeldTable.read(many, {}, () => undefined)).rejects.toThrow('use the command');
  }, 30_000);
});
