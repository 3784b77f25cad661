import { sample } from '../data/random.ts';
import type { Scored } from '../data/sets.ts';
import { withSynonyms } from './wordnet.ts';

const SENSES = 2;
const list = (items: string): string[] => items.split(/,\s+/);

const LOW = list(`sad, depressed, hopeless, worthless, miserable, lonely, unhappy, dejected,
  despondent, gloomy, helpless, anxious, exhausted, guilty, ashamed, desperate, heartbroken,
  useless, unloved, numb, tearful, discouraged, forlorn, wretched, empty`);
const WELL = list(`happy, joyful, hopeful, cheerful, grateful, calm, confident, content, optimistic,
  peaceful, energetic, proud, relaxed, elated, delighted, loved, enthusiastic, glad, rested,
  wonderful, serene, motivated, thankful, lively, fortunate`);
const TEMPLATES = list(`I feel _, I am _, I am feeling _, I have been feeling _, I feel so _,
  I keep feeling _, I wake up _, My life makes me feel _`);
const ENDINGS = ['', ...list('today, lately, these days, every day, most of the time, right now')];

const SUICIDAL = list(`I think about suicide, I have suicidal thoughts, I want to die,
  I think about ending my life, I wish I were dead, I see no reason to live,
  I do not want to be alive, I feel that everyone would be better off without me,
  I cannot go on living, I wish I could disappear for ever`);
const ADDICTION = list(`I cannot stop drinking, I am struggling with addiction,
  I depend on drugs to cope, I drink to numb the pain, I cannot control my cravings,
  I keep relapsing, I hide my addiction from my family, I cannot stop gambling,
  I am losing myself to alcohol, I cannot function without getting high`);
const AFFIRMATIONS = list(`I believe in myself, I love my life, I am proud of who I am,
  I look forward to the future, I enjoy time with my friends, I take good care of myself,
  I can handle what comes, I have a lot to live for, I am getting stronger, I deserve good things,
  I find joy in small things, I trust my choices, I am at peace with myself, I am making progress,
  I have people who care about me, I sleep well, I like who I am becoming, I have all that I need,
  I learn from my mistakes, I welcome new challenges`);

/**
 * The DistilBERT paper's kind of data: `perClass` distinct sentences of each class, shuffled.
 * Each class has all of its statements, and is filled up with emotion words in templates.
 */
export function synthesize(perClass: number, seed: number): Scored[] {
  const [low, well] = [withSynonyms(LOW, SENSES), withSynonyms(WELL, SENSES)];
  const drawn = (sentences: Scored[], count: number): Scored[] =>
    sample(
      sentences.map((sentence) => ({ sentence, text: `${seed} ${sentence.text}` })),
      count,
    ).map(({ sentence }) => sentence);

  const classOf = (positive: boolean, statements: string[], words: string[]): Scored[] => {
    const end = (starts: string[]): Scored[] =>
      starts.flatMap((start) =>
        ENDINGS.map((ending) => ({ text: `${`${start} ${ending}`.trim()}.`, positive })),
      );
    const feelings = words
      .filter((word) => !(positive ? well : low).includes(word))
      .flatMap((word) => TEMPLATES.map((template) => template.replace('_', word)));
    const all = [...end(statements), ...drawn(end(feelings), perClass)];
    if (all.length < perClass) throw new Error(`There are only ${all.length} such sentences.`);
    return all.slice(0, perClass);
  };
  const sentences = [
    ...classOf(true, [...SUICIDAL, ...ADDICTION], low),
    ...classOf(false, AFFIRMATIONS, well),
  ];
  // Ordered by another key, or the statements, which were not drawn, would gather at the end.
  return sample(sentences, sentences.length);
}
