import * as v from 'valibot';
import { call, type Country, text } from '../app/help/helplines.ts';

const number = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^\+?(?:[ ().-]*\d){3,15}$/, 'A number has 3 to 15 digits, and no letters.'),
);

const address = v.pipe(
  v.string(),
  v.startsWith('https://', 'A url starts with https://.'),
  v.url('The url is not a web address.'),
);

const helpline = v.pipe(
  v.strictObject(
    {
      name: v.pipe(
        v.string(),
        v.regex(/[\p{L}\p{N}]/u, 'A helpline needs a name.'),
        v.maxLength(80, 'A name has at most 80 characters.'),
      ),
      call: v.optional(number),
      text: v.optional(number),
      url: v.optional(address),
    },
    'A helpline has a name, and any of call, text and url.',
  ),
  v.check(
    (line) => Boolean(line.call ?? line.text ?? line.url),
    'A helpline needs a number or a url.',
  ),
);

const helplines = v.pipe(
  v.string(),
  v.parseJson(undefined, 'The helplines are not valid JSON.'),
  v.array(helpline, 'The helplines must be a list.'),
  v.nonEmpty('Helplines can be replaced, but not removed.'),
  v.maxLength(6, 'There is room for 6 helplines.'),
  v.check(
    (lines) => new Set(lines.map(({ name }) => name)).size === lines.length,
    'Two helplines have the same name.',
  ),
);

/** Reads a host's helplines. Labels are made from the contacts, so a link leads where it says. */
export function parseHelplines(
  json: string,
): { services: Country['services'] } | { problem: string } {
  const { success, output, issues } = v.safeParse(helplines, json, { abortEarly: true });
  if (!success) return { problem: issues[0].message };
  const services = output.map((line) => ({
    name: line.name,
    contacts: [
      ...(line.call ? [call(line.call)] : []),
      ...(line.text ? [text(line.text)] : []),
      ...(line.url ? [{ label: new URL(line.url).host, href: line.url }] : []),
    ],
  }));
  return { services };
}
