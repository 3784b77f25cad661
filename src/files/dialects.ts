import { decodeHTMLStrict } from 'entities/decode';
import { inTimeZone, readDate } from './dates.ts';
import { fromHtml, fromMarkdown, tidy } from './markup.ts';
import { lettersOf } from './names.ts';
import { cell, type Fields } from './record.ts';

/** What is known of one service's export, whichever kind of file it comes in. */
export interface Dialect {
  name: string;
  /** Those of these columns that the file has are chosen. Without them, one is guessed. */
  text?: string[];
  date?: string;
  id?: string;
  /** Takes a text cell down to the author's own words. */
  ownWords?(text: string): string;
  /** Adds what other columns know to the date. */
  completeDate?(date: string, fields: Fields): string;
  /** Columns that give the text or its writer away, and so go when the text is left out. */
  revealing?: RegExp;
}

const reddit = {
  text: ['title', 'selftext', 'body'],
  id: 'id',
  // In dumps, even the `>` of a quotation is an entity.
  ownWords: (text: string) => fromMarkdown(decodeHTMLStrict(text)),
  revealing: /permalink|^(url|link|ip)$|title|selftext|body|crosspost/i,
};

/** Each with the columns that give it away. */
const DIALECTS: [string[], Dialect][] = [
  [['ResponseId', 'StartDate'], { name: 'Qualtrics', date: 'StartDate', id: 'ResponseId' }],
  [['created_utc', 'selftext'], { ...reddit, name: 'Reddit dump', date: 'created_utc' }],
  [['created_utc', 'body'], { ...reddit, name: 'Reddit dump', date: 'created_utc' }],
  [['permalink', 'subreddit', 'body'], { ...reddit, name: 'Reddit export', date: 'date' }],
  [
    ['id_str', 'created_at', 'full_text'],
    {
      name: 'X archive',
      text: ['full_text'],
      date: 'created_at',
      id: 'id_str',
      ownWords: (text) => tidy(decodeHTMLStrict(text.replace(/https?:\/\/t\.co\/\w+/g, ''))),
    },
  ],
  [
    ['creationDate', 'text'],
    {
      name: 'Day One',
      text: ['text'],
      date: 'creationDate',
      id: 'uuid',
      ownWords: fromMarkdown,
      completeDate: (date, fields) => inTimeZone(date, cell(fields, 'timeZone') || 'UTC'),
      revealing: /^(richText|location\.|photos|audios)/i,
    },
  ],
  [
    ['full_date', 'mood', 'note'],
    {
      name: 'Daylio',
      text: ['note_title', 'note'],
      date: 'full_date',
      ownWords: fromHtml,
      completeDate: (date, fields) => readDate(`${date} ${cell(fields, 'time')}`) ?? date,
    },
  ],
];

export function dialectOf(format: string, columns: string[]): Dialect | undefined {
  if (format === 'Notes') return { name: format, text: ['text'], date: 'date', id: 'file' };
  const names = new Set(columns.map(lettersOf));
  return DIALECTS.find(([marks]) => marks.every((mark) => names.has(lettersOf(mark))))?.[1];
}
