import { DATE_ORDERS, type DateOrder } from './choices.ts';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME =
  /(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?: ?([ap])\.?m\.?)?(?: ?(z|utc|gmt))?(?: ?([+-])(\d\d?):?(\d\d)?)?(?: [a-z]{2,3}t\b| \(.*\))?/;
const YEAR_FIRST = /^(\d{4})[-/._ ](\d\d?)[-/._ ](\d\d?)$|^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)[-/._] ?(\d\d?)[-/._] ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th)?[-./ ]*(?:of )?([a-z]{3,})[-.,/ ]*(\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^([a-z]{3,})[-./ ]*(\d\d?)(?:st|nd|rd|th)?[-,/ ]+(\d{4}|\d\d)$/;

/**
 * A date in ISO 8601, with a time and an offset only where they were given. `Date.parse` is no use:
 * it differs between engines, takes 01/02 for January, and gives a calendar date a time zone.
 * Undefined if the value is no date, or needs an order that was not given.
 */
export function readDate(value: string, order?: DateOrder): string | undefined {
  if (value.length > 80) return undefined;
  const text = value.trim().toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  // Seconds or milliseconds since 1970.
  if (/^(\d{9,10}|\d{12,13})(\.\d+)?$/.test(text)) {
    const seconds = Number(text) / (Number(text) < 1e11 ? 1 : 1000);
    return new Date(Math.floor(seconds) * 1000).toISOString().replace('.000', '');
  }
  const time = TIME.exec(text);
  const day = readDay(time ? text.replace(time[0], ' ').trim() : text, order);
  if (!day || !time) return day;

  const [, hours, minutes, seconds = '00', half, utc, sign, zoneHours, zoneMinutes = '00'] = time;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const offset = sign ? `${sign}${pad(zoneHours!)}:${zoneMinutes}` : utc ? 'Z' : '';
  return `${day}T${pad(hour)}:${minutes}:${seconds}${offset.replace(/.00:00/, 'Z')}`;
}

export function looksLikeDate(value: string): boolean {
  return DATE_ORDERS.some((order) => readDate(value, order));
}

/** A spreadsheet's date that has lost its format. It may count from 1900 or from 1904. */
export function isDayCount(value: string): boolean {
  return /^[2-6]\d{4}([.,]\d+)?$/.test(value);
}

/** Counts the dates that cannot be read, to tell the user. */
export class UnreadDates {
  #count = 0;
  #example = '';

  add(written: string, order: DateOrder | undefined): void {
    const value = written.trim();
    if (!value || readDate(value, order)) return;
    this.#count++;
    this.#example ||= value.slice(0, 40);
  }

  get remark(): string | undefined {
    if (this.#count === 0) return undefined;
    const hint = isDayCount(this.#example)
      ? ' That is a day count from 1900 or 1904: format the column as dates, and save it again.'
      : '';
    return `Dates left out as unreadable: ${this.#count}, such as ${JSON.stringify(this.#example)}.${hint}`;
  }
}

/** What a column's values show about the order of day and month. */
export class DateEvidence {
  readonly #shown = new Set<DateOrder>();
  #example: string | undefined;

  add(value: string): void {
    if (!/^\D*\d\d?[-/._]/.test(value)) return;
    const [dmy, mdy] = DATE_ORDERS.map((order) => readDate(value, order));
    if (dmy && mdy && dmy !== mdy) this.#example ??= value.trim();
    else if (dmy !== mdy) this.#shown.add(dmy ? 'dmy' : 'mdy');
  }

  /** The order, if a value such as 25/03/2024 shows it and none shows the other. */
  get order(): DateOrder | undefined {
    return this.#shown.size === 1 ? [...this.#shown][0] : undefined;
  }

  /** A value that can be read either way, if the user has to be asked. */
  get ambiguous(): string | undefined {
    return this.order ? undefined : this.#example;
  }
}

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

/** The same instant on the clock of a time zone, or unchanged if the zone is unknown. */
export function inTimeZone(date: string, timeZone: string): string {
  if (!/T.*[Z+-]/.test(date)) return date;
  try {
    if (!zoneFormats.has(timeZone)) {
      const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
      zoneFormats.set(timeZone, format);
    }
  } catch {
    return date;
  }
  const offset = /GMT([+-]\d\d:\d\d)/.exec(zoneFormats.get(timeZone)!.format(new Date(date)))?.[1];
  const zone = offset && offset !== '+00:00' ? offset : 'Z';
  const shift = -Date.parse(`1970-01-01T00:00:00${zone}`);
  return new Date(Date.parse(date) + shift).toISOString().replace('.000Z', zone);
}

function readDay(text: string, order?: DateOrder): string | undefined {
  const parts = (pattern: RegExp): string[] | undefined =>
    pattern.exec(text)?.slice(1).filter(Boolean);

  const ymd = parts(YEAR_FIRST);
  if (ymd) return calendarDate(ymd[0]!, ymd[1]!, ymd[2]!);
  const dmy = parts(DAY_THEN_NAME);
  if (dmy) return calendarDate(dmy[2]!, monthNamed(dmy[1]!), dmy[0]!);
  const mdy = parts(NAME_THEN_DAY);
  if (mdy) return calendarDate(mdy[2]!, monthNamed(mdy[0]!), mdy[1]!);

  const [first, second, year] = parts(YEAR_LAST) ?? [];
  if (!first || !second || !year) return undefined;
  const both = { dmy: calendarDate(year, second, first), mdy: calendarDate(year, first, second) };
  if (order) return both[order];
  return both.dmy && both.mdy && both.dmy !== both.mdy ? undefined : (both.dmy ?? both.mdy);
}

function monthNamed(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name)) + 1;
}

function calendarDate(year: string, month: string | number, day: string): string | undefined {
  // As POSIX reads two digits.
  const century = year.length > 2 ? '' : Number(year) < 69 ? '20' : '19';
  const date = `${century}${year}-${pad(month)}-${pad(day)}`;
  return (new Date(date).toJSON() as string | null)?.startsWith(date) ? date : undefined;
}

function pad(number: string | number): string {
  return String(number).padStart(2, '0');
}
