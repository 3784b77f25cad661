import { describe, expect, test } from 'vitest';
import type { Analysis, Label, Sentence } from '../../../src/analysis/analysis.ts';
import { SIGN_IDS, type SignId, type Status } from '../../../src/analysis/signs.ts';
import { groupFindings } from '../../../src/app/evidence/findings.ts';
import { findHighlights } from '../../../src/app/evidence/highlights.ts';
import { describeReliability } from '../../../src/app/evidence/reliability.ts';
import { THEMES } from '../../../src/app/evidence/themes.ts';

function sentence(score: number, ...signs: [SignId, Status][]): Sentence {
  return { start: 0, end: 1, score, signs: signs.map(([id, status]) => ({ id, status, score })) };
}

function analysis(label: Label, ...scores: number[]): Analysis {
  return { label, score: 0.5, support: 'none', sentences: scores.map((score) => sentence(score)) };
}

describe('highlights', () => {
  test('are the sentences that would read as depressive alone', () => {
    expect(findHighlights(analysis('depressive', 0.9, 0.2, 0.6)).sentences).toEqual([0, 2]);
  });

  test.each(['depressive', 'unclear'] as const)('fall back to the strongest when %s', (label) => {
    const { sentences, caption } = findHighlights(analysis(label, 0.1, 0.4, 0.3));
    expect(sentences).toEqual([1]);
    expect(caption).toContain('comes closest');
  });

  test('are not forced on a text that is not depressive', () => {
    expect(findHighlights(analysis('not-depressive', 0.1, 0.4)).sentences).toEqual([]);
  });

  test('say so when they disagree with the whole', () => {
    expect(findHighlights(analysis('not-depressive', 0.1, 0.7)).caption).toContain('as a whole');
  });
});

describe('signs', () => {
  test('each has one theme', () => {
    const ids = THEMES.flatMap((theme) => Object.keys(theme.signs));
    expect(ids.toSorted()).toEqual(SIGN_IDS.toSorted());
  });

  test('are grouped by theme when present, and set apart by status when not', () => {
    const findings = groupFindings([
      sentence(0.9, ['fatigue', 'present'], ['depressed_mood', 'present']),
      sentence(0.1, ['fatigue', 'other'], ['panic_fear', 'past']),
      sentence(0.5, ['fatigue', 'present']),
    ]);
    const only = (name: string, id: SignId, status: Status, sentences: number[]) => ({
      name,
      findings: [{ id, status, sentences }],
    });
    expect(findings).toEqual({
      present: [
        only('Mood and outlook', 'depressed_mood', 'present', [0]),
        only('Sleep and energy', 'fatigue', 'present', [0, 2]),
      ],
      apart: [
        only('In the past', 'panic_fear', 'past', [1]),
        only('Someone else’s', 'fatigue', 'other', [1]),
      ],
    });
  });
});

describe('reliability', () => {
  test.each([
    [0.82, 0.68, 100, 'In tests: right 8 in 10, missed 3 in 10'],
    [1, 1, 100, 'In tests: right over 9 in 10, missed under 1 in 10'],
    [0.5, 0.5, 8, 'In a small test: right 5 in 10, missed 5 in 10'],
    [0, 0, 0, 'Reliability not measured'],
  ])('puts precision %d and recall %d on %d sentences in words', (precision, recall, n, words) => {
    expect(describeReliability({ precision, recall, f1: 0, examples: n })).toBe(words);
  });

  test('may be missing', () => {
    expect(describeReliability(undefined)).toBe('Reliability not measured');
  });
});
