import { draw, pick } from './random.ts';

// Rewrites change who, when and whether. They carry no label: the teacher reads them, and the
// student learns what such a change does to the answer.

const PEOPLE = [
  ['she', 'her', 'her', 'herself'],
  ['he', 'him', 'his', 'himself'],
] as const;
const RELATIONS = ['friend', 'mum', 'brother', 'partner', 'daughter', 'roommate', 'dad', 'wife'];
const PAST_FRAMES = [
  'Years ago, _',
  'Back in school _',
  'When I was younger _',
  'There was a time when _',
  'Before treatment _',
  '_, but not anymore',
  '_, but that is behind me now',
  '_ until I got better',
  '_ back then',
];
const OTHER_FRAMES = [
  "It's not that _",
  "I wouldn't say _",
  'What if _?',
  'I wonder if _',
  'Lately _',
  'To be honest _',
  'I never told anyone that _',
  "I can't deny that _",
  '_ and it never stops',
  '_ again',
  '_ lol',
  '_ for months now',
];
const NEGATIONS: [RegExp, string[]][] = [
  [/\b(I'?m|I am) (not|never)\b/i, ["I'm", "I'm still"]],
  [/\bI (don'?t|never|do not|no longer)\b/i, ['I', 'I always', 'I still']],
  [/\bI can'?t\b/i, ['I can', 'I can finally', "I couldn't"]],
  [/\b(I'?m|I am)\b/i, ["I'm not", "I'm no longer", "I'm never", 'I used to be', 'I was']],
  [/\b(I'?ve|I have) (?=been|had|felt)/i, ["I've never ", "I haven't ", 'I had ']],
  [/\bI (?=[a-z])/i, ["I don't ", 'I never ', 'I no longer ', 'I used to ', "I don't really "]],
];

type Rewrite = (text: string, key: string, other: string) => string;

const someoneElse: Rewrite = (text, key) => {
  const [subject, object, possessive, reflexive] = pick(PEOPLE, key);
  const swapped = text
    .replace(/\bI(?:'?m|'?ve)\b/gi, `${subject}'s`)
    .replace(/\bI am\b/gi, `${subject} is`)
    .replace(/\bI have\b/gi, `${subject} has`)
    .replace(/\bI don'?t\b/gi, `${subject} doesn't`)
    .replace(/\bI (feel|want|get|hate|need|keep|think)\b/gi, `${subject} $1s`)
    .replace(/\bI\b/gi, subject)
    .replace(/\bmyself\b/gi, reflexive)
    .replace(/\bme\b/gi, object)
    .replace(/\bmy\b/gi, possessive);
  return draw(`says ${key}`) < 0.4 ? `My ${pick(RELATIONS, key)} says ${swapped}` : swapped;
};

const negate: Rewrite = (text, key) => {
  const rule = NEGATIONS.find(([pattern]) => pattern.test(text));
  return rule ? text.replace(rule[0], pick(rule[1], key)) : text;
};

const frame = (frames: string[]): Rewrite => {
  return (text, key) => pick(frames, key).replace('_', () => withoutStop(text));
};

const join: Rewrite = (text, key, other) =>
  `${withoutStop(text)}${pick([' and ', ', but ', ', ', ' because ', ' '], key)}${other}`;

const crop: Rewrite = (text, key) => {
  const words = text.split(' ');
  const start = Math.floor(draw(key) * words.length * 0.7);
  return words.slice(start, start + 2 + Math.floor(draw(`end ${key}`) * 8)).join(' ');
};

const graft: Rewrite = (text, key, other) => {
  const [head, tail] = [text.split(' '), other.split(' ')];
  const cut = 0.3 + 0.5 * draw(key);
  return [...head.slice(0, head.length * cut), ...tail.slice(tail.length * cut)].join(' ');
};

const REWRITES = [
  someoneElse,
  negate,
  negate,
  frame(PAST_FRAMES),
  frame(OTHER_FRAMES),
  join,
  crop,
  graft,
];

export function rewrite(sentences: string[]): string[] {
  const rewritten = sentences.flatMap((text) =>
    REWRITES.map((change, index) => {
      const key = `${index} ${text}`;
      return change(text, key, pick(sentences, `other ${key}`));
    }),
  );
  const originals = new Set(sentences);
  return [...new Set(rewritten)].filter((text) => text && !originals.has(text));
}

export function withoutStop(text: string): string {
  return text.replace(/[.!?]+$/, '');
}
