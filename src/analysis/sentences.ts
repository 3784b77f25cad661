export interface Span {
  start: number;
  end: number;
}

// Intl.Segmenter is no use here: it differs between engines and never splits before a lower-case
// letter, as in "i am tired. i can't sleep."
const BOUNDARY = /(?<stop>[.!?…。！？]+)["'’”)\]*_]*|\r\n?|[\n\u2028\u2029]/gu;
const ABBREVIATION =
  /(?:^|[^\p{L}'’])(?:mrs?|ms|dr|prof|st|jr|sr|vs|approx|appt|dept|e\.g|i\.e|u\.s|u\.k)$/iu;
const CONTINUES_IN_LOWER_CASE = /(?:^|[^\p{L}])(?:etc|a\.m|p\.m)$/iu;
const WRAPPED_LINE = { shortest: 55, longest: 100 };

/** Finds sentences in text as people type it. Every character but white space is in one span. */
export function splitSentences(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let lineStart = 0;
  const closeAt = (end: number): void => {
    const piece = text.slice(start, end);
    const length = piece.trim().length;
    const first = end - piece.trimStart().length;
    if (length > 0) spans.push({ start: first, end: first + length });
    start = end;
  };

  for (const match of text.matchAll(BOUNDARY)) {
    const end = match.index + match[0].length;
    const after = text.slice(end, end + 4);
    const stop = match.groups?.stop;
    if (stop === undefined) {
      if (!isHardWrap(match.index - lineStart, after)) closeAt(end);
      lineStart = end;
    } else {
      const before = text.slice(Math.max(start, match.index - 8), match.index);
      if (endsSentence(before, stop, after)) closeAt(end);
    }
  }
  closeAt(text.length);
  return spans;
}

/** E-mail and PDF break lines at a fixed width, in the middle of sentences. */
function isHardWrap(lineLength: number, after: string): boolean {
  const isFull = lineLength >= WRAPPED_LINE.shortest && lineLength <= WRAPPED_LINE.longest;
  return isFull && /^(?:\p{Ll}|I['’ ])/u.test(after);
}

function endsSentence(before: string, stop: string, after: string): boolean {
  if (/[。！？]/.test(stop)) return true;
  if (stop === '.' && (ABBREVIATION.test(before) || /^\s*\d{1,2}$/.test(before))) return false;
  // With no space, "too much.I can't" is a boundary, and "example.com" or "3.5" is not.
  if (!/^\s/.test(after)) return /\p{Ll}$/u.test(before) && /^\p{Lu}[\p{Ll}\s'’]/u.test(after);
  const mayContinue = /^(?:\.{2,}|…)$/.test(stop) || CONTINUES_IN_LOWER_CASE.test(before);
  return !(mayContinue && /^\s+\p{Ll}/u.test(after));
}
