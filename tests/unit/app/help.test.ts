import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { guessCountry } from '../../../src/app/help/country.ts';
import { type Contact, COUNTRIES } from '../../../src/app/help/helplines.ts';

const contacts: Contact[] = Object.values(COUNTRIES).flatMap(({ services, emergency }) => [
  ...services.flatMap((service) => service.contacts),
  ...emergency,
]);

describe('helplines', () => {
  test.each(contacts)('"$label" leads where it says', ({ label, href }) => {
    const url = new URL(href);
    if (url.protocol === 'https:') return expect(url.host).toBe(label);
    expect(url.protocol).toBe(label.startsWith('Text') ? 'sms:' : 'tel:');
    expect(url.pathname).toBe(label.replace(/\D/g, ''));
    expect(url.searchParams.get('body')).toBe(/^Text (\w+) to/.exec(label)?.[1] ?? null);
  });

  test('the page without scripts has the same links', () => {
    const html = readFileSync('index.html', 'utf8').split('id="help"')[1]!;
    const links = [...html.matchAll(/<a href="([^"]+)"\s*>([^<]+)</g)].map(([, href, label]) => ({
      href: href!.replaceAll('&amp;', '&'),
      label,
    }));
    expect(links).toEqual(contacts);
  });
});

describe('the guess of a country', () => {
  test.each([
    ['America/Chicago', 'es-MX', 'US'],
    ['America/Indiana/Knox', 'en', 'US'],
    ['America/Toronto', 'en-US', 'CA'],
    ['America/Dawson_Creek', 'en-US', 'CA'],
    ['Europe/London', 'en-US', 'GB'],
    ['Europe/Dublin', 'en-GB', 'IE'],
    ['Australia/Perth', 'en-US', 'AU'],
    ['Pacific/Auckland', 'en-GB', 'NZ'],
    ['Asia/Calcutta', 'en-US', 'IN'],
    ['Europe/Berlin', 'en-US', 'elsewhere'],
    ['America/Mexico_City', 'en-US', 'elsewhere'],
  ])('follows the time zone %s, not the locale %s', (zone, locale, country) => {
    expect(guessCountry(zone, locale)).toBe(country);
  });

  test.each([
    ['UTC', 'en-GB', 'GB'],
    ['Etc/GMT+5', 'en-Latn-ca', 'CA'],
    [undefined, 'hi-IN', 'IN'],
    ['UTC', 'de-DE', 'elsewhere'],
    ['UTC', 'en', 'elsewhere'],
  ])('with the time zone %s, follows the locale %s', (zone, locale, country) => {
    expect(guessCountry(zone, locale)).toBe(country);
  });
});
