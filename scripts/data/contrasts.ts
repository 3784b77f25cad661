import type { Signs } from './labels.ts';
import { pick } from './random.ts';
import { withoutStop } from './rewrites.ts';
import { labelledRow, type Row } from './rows.ts';

const MOST_WORDS = 18;
const LINKS = [', but ', ' but ', ', and ', ', ', '; ', ', though ', ' and ', ' - '];

interface Clause {
  text: string;
  signs: Signs;
}

/**
 * Joins a sentence whose signs are not present to one with other signs. Few real sentences hold
 * two statuses, so without these a model gives one status to all the signs of a sentence.
 */
export function joinContrasts(rows: Row[]): Row[] {
  const clauses = rows
    .flatMap(({ sentences, signs }) =>
      sentences.map((text, at): Clause => ({ text, signs: signs?.[at] ?? {} })),
    )
    .filter(
      ({ text, signs }) => Object.keys(signs).length > 0 && text.split(' ').length <= MOST_WORDS,
    );
  return clauses
    .filter(({ signs }) => !Object.values(signs).includes('present'))
    .flatMap((clause) => {
      const other = pick(clauses, `other ${clause.text}`);
      if (Object.keys(other.signs).some((id) => id in clause.signs)) return [];
      const [first, second] = pick([[clause, other] as const, [other, clause]], clause.text);
      const text = withoutStop(first.text) + pick(LINKS, `link ${clause.text}`) + second.text;
      const signs = { ...first.signs, ...second.signs };
      return labelledRow('joined', { sentences: [{ text, signs }] });
    });
}
