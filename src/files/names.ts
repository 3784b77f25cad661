export type Role = 'text' | 'date' | 'author' | 'id' | 'label';

/** In order, so that `user id` is an author and not an id. */
const NAMES: [Role, RegExp][] = [
  [
    'author',
    /^(author|user|writer|participant|respondent|patient|person|speaker|handle)( ?(id|name|code))?$|(^| )(username|screen name|subject id)$/,
  ],
  ['id', /(^| )(id|id str|uuid|guid|(post|tweet|comment|message|record)id)$/],
  [
    'date',
    /^date |^(day|when)$|(^| )(date|datetime|timestamp|time|(created|posted|published|written)( ?(at|on|utc))?)$/,
  ],
  ['label', /(^| )(labels?|class|target|truth|gold|depress(ion|ed|ive))$/],
  [
    'text',
    /(^| )(text|body|selftext|content|message|comments?|posts?|tweets?|notes?|entry|response|answer|sentence|statement|transcript|journal|caption)$/,
  ],
];

/** What a column is for, to judge by its name alone. */
export function roleOf(name: string): Role | undefined {
  const words = name
    .slice(0, 100)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  // "No comment" is an answer.
  if (!words || words.length > 3 || words[0] === 'no') return undefined;
  return NAMES.find(([, pattern]) => pattern.test(words.join(' ')))?.[0];
}

/** One form for `note_title`, `Note Title` and `noteTitle`. */
export function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}
