import { describe, expect, test } from 'vitest';
import { openRecords } from '../../../src/files/records.ts';
import { filesIn, workbook, zip } from '../../fixtures/build.ts';
import { file, fixture, read } from './reading.ts';

const NO_WORDS = 'no words of the author’s own';

const SURVEY = [
  {
    id: '007',
    author: 'ash',
    date: '2024-03-09',
    text: 'I don’t enjoy anything, and I can’t sleep.',
  },
  {
    id: '008',
    author: 'bo',
    date: '2024-03-25',
    text: 'We met at the café.\nShe said "see you soon".',
  },
  { id: '009', author: 'ash', date: '2024-03-26', text: '=1+1 is all I could manage today' },
  { id: '010', author: 'cy', date: '2024-03-27', text: '' },
  { id: '011', author: 'cy', date: '2024-03-28', text: 'The tomatoes are ripe at last.' },
];

const FILES = {
  'survey.csv': SURVEY,
  'survey-windows.csv': SURVEY,
  'qualtrics.csv': [
    { id: 'R_1aB', date: '2024-03-09T21:14:05', text: 'Long days, and little sleep.' },
    { id: 'R_2cD', date: '2024-03-10T08:02:11', text: 'We went to the coast.' },
  ],
  'reddit-dump.ndjson': [
    { id: 'a1', author: 'ash', date: '2024-03-09T21:14:05Z', text: 'Tea & toast\n\nI am, a bit.' },
    { id: 'a2', date: '2024-03-09T21:15:00Z', text: 'Still here, 3 < 4.' },
    { skipped: 'line 3 is not a JSON object' },
    { id: 'a4', date: '2024-03-09T21:16:40Z', skipped: 'deleted or removed' },
    {
      id: 'a5',
      author: 'AutoModerator',
      date: '2024-03-09T21:18:20Z',
      skipped: 'written by a bot',
    },
  ],
  'daylio.csv': [
    { date: '2024-03-11T21:05:00', text: 'Long day\n\nToo tired to cook.\nWent to bed early.' },
    { date: '2024-03-10T08:30:00', text: '' },
    { date: '2024-03-09T00:10:00', text: 'Tea & a book.' },
  ],
  'posts.json': [
    {
      id: '1766571234567890123',
      author: 'ash',
      date: '2024-03-09T21:14:05+01:00',
      text: 'A [long], {odd} day.',
    },
    { skipped: 'item 2 is not a JSON object' },
    { id: '3', author: 'bo', date: '2024-03-10', text: 'She said "no".' },
    { skipped: 'item 4 is not a JSON object' },
  ],
  'posts.jsonl': [
    { id: '7', author: 'ash', date: '2024-03-09', text: 'I can’t sleep.' },
    { skipped: 'line 3 is not a JSON object' },
    { id: 'b', skipped: 'line 4 has no text in "text"' },
    { id: '1766571234567890123', text: 'The bus was late.' },
  ],
};

const FOLDERS = {
  'reddit-export': [
    {
      id: 'p1',
      date: '2024-03-09T21:14:05Z',
      text: 'A slow week\n\nI barely got up.\n\nSee my list.',
    },
    { id: 'p2', date: '2024-03-10T09:00:00Z', text: 'Seed swap on Sunday' },
    { id: 'c1', date: '2024-03-11T10:00:00Z', text: 'That sounds hard, and I hope it lifts.' },
    { id: 'c2', date: '2024-03-12T10:00:00Z', skipped: 'deleted or removed' },
    { id: 'c3', date: '2024-03-13T10:00:00Z', skipped: NO_WORDS },
  ],
  'x-archive': [
    { id: '1766571234567890123', date: '2024-03-09T21:14:05Z', text: 'Rain & more rain' },
    { id: '1766571234567890124', date: '2024-03-10T08:00:00Z', skipped: 'a repost' },
    {
      id: '1766571234567890125',
      date: '2024-03-11T12:00:01Z',
      text: 'It has been a long winter, and the garden is waking up.',
    },
    { id: '1766571234567890126', date: '2024-03-12T12:00:00Z', skipped: NO_WORDS },
  ],
  'day-one': [
    { id: 'A1', date: '2024-03-09T20:30:00-06:00', text: 'Saturday\n\nSlept badly. Again!' },
    { id: 'A2', date: '2024-03-11T01:30:00+05:30', text: 'A good walk (5 km).' },
    { id: 'A3', date: '2024-03-12T09:00:00Z', skipped: NO_WORDS },
    { id: 'A4', date: '2024-03-13T09:00:00Z', skipped: 'item 4 has no text in "text"' },
  ],
  notes: [
    { id: '2024-03-09.md', date: '2024-03-09', text: 'The rent, mostly.' },
    { id: '2024-03-12.md', date: '2024-03-12', skipped: NO_WORDS },
    { id: 'older/11 March 2023.txt', date: '2023-03-11', text: 'My exam.' },
    { id: 'Sunday.md', date: '2024-03-10', text: 'Nothing much. I saw Sam.\n\nWatered the beans' },
  ],
};

test.each(Object.entries(FILES))('reads %s, by its content alone too', async (name, records) => {
  const [source] = await fixture(name);
  expect(await read([source!])).toEqual(records);
  expect(await read([{ name: 'standard input', chunks: () => source!.chunks() }])).toEqual(records);
});

test.each(Object.entries(FOLDERS))('reads %s as a folder and as a ZIP', async (name, records) => {
  expect(await read(fixture(name))).toEqual(records);
  const packed = await zip({ ...filesIn(name), '__MACOSX/._posts.csv': '\0\0' });
  expect(await read(file('export', packed))).toEqual(records);
});

test.each(['reddit-export', 'x-archive'])(
  'never opens the private messages in %s',
  async (name) => {
    const opened: string[] = [];
    const watched = (await fixture(name)).map((source) => ({
      ...source,
      chunks: () => (opened.push(source.name), source.chunks()),
    }));
    await read(watched);
    expect(opened).toHaveLength(watched.length - 1);
    expect(opened.join()).not.toContain('messages');
  },
);

test('reads the one file of an export, and refuses its messages', async () => {
  expect(await read(fixture('day-one/Journal.json'))).toEqual(FOLDERS['day-one']);
  expect(await read(fixture('x-archive/data/tweets.js'))).toEqual(FOLDERS['x-archive'].slice(0, 2));
  await expect(read(fixture('x-archive/data/direct-messages.js'))).rejects.toThrow('no posts');
});

test('reads Day One on a single line', async () => {
  const journal: unknown = JSON.parse(String(filesIn('day-one')['Journal.json']));
  expect(await read(file('x', JSON.stringify(journal)))).toEqual(FOLDERS['day-one']);
});

test.each(['I can’t sleep.', 'Want to die.', 'I want to die...', 'Suicidal thoughts: yes'])(
  'keeps %j said on most days, and names the template that it drops',
  async (said) => {
    const notes = [1, 2, 3].flatMap((day) =>
      file(`${day}.md`, `## *Evening* review\nHow was it?\n${said}\nDay ${day} went by.`),
    );
    expect((await read(notes))[0]).toEqual({ id: '1.md', text: `${said}\nDay 1 went by.` });
    expect([...(await openRecords(notes)).remarks].join()).toContain(
      '"Evening review", "How was it?"',
    );
  },
);

test('a question that two of three notes ask is not a template', async () => {
  const texts = ['Why go on?', 'Why go on?', 'A better day.'];
  const notes = texts.flatMap((text, day) => file(`${day}.md`, text));
  expect(await read(notes)).toMatchObject(texts.map((text) => ({ text })));
});

test.each([
  ['>_< so tired\n\n>!I cried!<', '>_< so tired\n\nI cried'],
  ['    An indented line.', 'An indented line.'],
  ['I don`t know, I can`t sleep <sigh>', 'I don`t know, I can`t sleep <sigh>'],
  ['I DON`T want to live, I can`t', 'I DON`T want to live, I can`t'],
  ['Fine.\n~~~~~\nI want to die.\n~~~~~', 'Fine.\n\nI want to die.'],
  ['Fine.\n```\nI want to die.', 'Fine.\n\nI want to die.'],
  ['> [!note] Tonight\n> I want to die.\n\n> [!quote]\n> Not mine.', 'Tonight\nI want to die.'],
  ['>2 weeks of this\n>.> so tired', '>2 weeks of this\n>.> so tired'],
  ['[Update]: suicidal\n\n[1]: https://example.org', '[Update]: suicidal'],
  ['---\nMonday: low.\nNothing helps.\n---\nBetter.', 'Monday: low.\nNothing helps.\n\nBetter.'],
  [`${'- '.repeat(9000)}deep`, `${'- '.repeat(9000)}deep`],
])('words that only look like Markdown are kept (%#)', async (written, text) => {
  expect(await read(file('a.md', written))).toEqual([{ id: 'a.md', text }]);
});

describe('Excel', () => {
  const sheets = (shift: number) => ({
    About: [['Made up']],
    Answers: [
      ['Wellbeing study'],
      [],
      ['ID', 'When', 'Answer'],
      [123456789012345, { days: 45360 - shift }, 'I don’t sleep & I don’t eat.'],
      [],
      ['007', { days: 45361.884780092594 - shift }, 'Two lines,_x000D_\nthen no more.'],
    ],
  });

  test.each([
    [1900, 0],
    [1904, 1462],
  ] as const)('reads the sheet with the text, and dates from %i', async (epoch, shift) => {
    expect(await read(file('book', await workbook(sheets(shift), epoch)))).toEqual([
      { id: '123456789012345', date: '2024-03-09', text: 'I don’t sleep & I don’t eat.' },
      { id: '007', date: '2024-03-10T21:14:05', text: 'Two lines,\nthen no more.' },
    ]);
  });

  test('says which sheet it read, and reads another when asked', async () => {
    const book = file(
      'book.xlsx',
      await workbook({ ...sheets(0), Later: [['text'], ['One more.']] }),
    );
    expect([...(await openRecords(book)).remarks].join()).toContain('Only the sheet "Answers"');
    expect(await read(book, { sheet: 'later' })).toEqual([{ text: 'One more.' }]);
    await expect(read(book, { sheet: 'x' })).rejects.toThrow('About, Answers, Later');
  });

  test('leaves out the row of questions from Qualtrics', async () => {
    const rows = [
      ['ResponseId', 'Q1'],
      ['Response ID', 'Have you felt hopeless?'],
      ['R_1', 'Not this week.'],
    ];
    expect(await read(file('q.xlsx', await workbook({ rows })))).toEqual([
      { id: 'R_1', text: 'Not this week.' },
    ]);
  });
});
