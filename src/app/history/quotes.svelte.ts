import type { Sentence } from '../../analysis/analysis.ts';
import { inOrder } from '../../analysis/history.ts';
import type { Entry } from './entry.ts';

export interface Quote {
  entry: Entry;
  sentence: Sentence;
  date: string | undefined;
  text: string;
}

/** The sentences that the user has picked for the summary. No other words of theirs are in it. */
export class Quotes {
  all = $state.raw<Quote[]>([]);

  has(sentence: Sentence): boolean {
    return this.all.some((quote) => quote.sentence === sentence);
  }

  toggle(entry: Entry, sentence: Sentence): void {
    const others = this.all.filter((quote) => quote.sentence !== sentence);
    const text = entry.text.slice(sentence.start, sentence.end);
    const quote = { entry, sentence, date: entry.date, text };
    this.all = this.has(sentence)
      ? others
      : inOrder([...others, quote].sort((a, b) => a.sentence.start - b.sentence.start));
  }

  forget(entry: Entry): void {
    this.all = this.all.filter((quote) => quote.entry !== entry);
  }
}
