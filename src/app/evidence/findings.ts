import type { Sentence, Sign } from '../../analysis/analysis.ts';
import type { SignId, Status } from '../../analysis/signs.ts';
import { SIGN_NAMES, THEMES } from './themes.ts';

/** One sign with one status, and the indexes of the sentences that show it. */
export interface Finding {
  id: SignId;
  status: Status;
  sentences: number[];
}

export interface Group {
  name: string;
  findings: Finding[];
}

export interface Findings {
  /** The writer's own and current, by theme. */
  present: Group[];
  /** The rest, by status. */
  apart: Group[];
}

const APART: Record<Exclude<Status, 'present'>, string> = {
  uncertain: 'Uncertain or imagined',
  past: 'In the past',
  denied: 'Denied',
  other: 'Someone else’s',
};

export function groupFindings(sentences: readonly Sentence[]): Findings {
  const found = new Map<string, Finding>();
  sentences.forEach(({ signs }, index) => {
    for (const { id, status } of signs) {
      const key = `${id} ${status}`;
      if (!found.has(key)) found.set(key, { id, status, sentences: [] });
      found.get(key)!.sentences.push(index);
    }
  });
  const group = (name: string, signs: object, status: string): Group[] => {
    const findings = Object.keys(signs).flatMap((id) => found.get(`${id} ${status}`) ?? []);
    return findings.length > 0 ? [{ name, findings }] : [];
  };
  return {
    present: THEMES.flatMap((theme) => group(theme.name, theme.signs, 'present')),
    apart: Object.entries(APART).flatMap(([status, name]) => group(name, SIGN_NAMES, status)),
  };
}

/** A sign's name, with its status unless that is `present`. */
export function describeSign({ id, status }: Pick<Sign, 'id' | 'status'>): string {
  if (status === 'present') return SIGN_NAMES[id];
  return `${SIGN_NAMES[id]} (${APART[status].toLowerCase()})`;
}
