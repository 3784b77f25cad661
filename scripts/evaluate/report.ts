import {
  auc,
  balancedAccuracy,
  calibrationError,
  count,
  mean,
  type Outcome,
  share,
} from '../../src/analysis/metrics.ts';
import type { Reliability } from '../../src/engine/manifest.ts';
import { passRates } from './behaviour.ts';
import { decimal, percent, table } from './markdown.ts';
import type { Compared, Measures } from './measure.ts';
import { presentShare } from './signs.ts';

const AUC_BARS: Record<string, number> = { pirina: 0.93, murarka: 0.98 };

/** Markdown tables, by their names in the model card. */
export function report(measures: Measures): Record<string, string> {
  const { posts, ordinary, signs, statuses, cases, swaps } = measures;
  const labels = ['depressive', 'unclear', 'not-depressive', 'declined'];
  const figures = ({ examples, precision, recall, f1 }: Reliability): (string | number)[] => [
    examples,
    ...[precision, recall, f1].map((value) => value.toFixed(2)),
  ];
  const header = ['Examples', 'Precision', 'Recall', 'F1'];
  return {
    summary: summary(measures),
    confusion: table(
      ['Labelled', ...labels.map((label) => `Got \`${label}\``)],
      [true, false].map((truth) => [
        truth ? 'depressive' : 'not depressive',
        ...labels.map(
          (label) =>
            posts.texts.filter((post) => post.positive === truth && post.analysis.label === label)
              .length,
        ),
      ]),
    ),
    signs: table(
      ['Sign', ...header, 'Present in ordinary posts'],
      signs.map(([id, each]) => [
        `\`${id}\``,
        ...figures(each),
        percent(presentShare(ordinary.texts, id)),
      ]),
    ),
    statuses: table(
      ['Status', ...header],
      statuses.map(([status, each]) => [`\`${status}\``, ...figures(each)]),
    ),
    behaviour: table(
      ['Kind', 'Cases', 'Passed'],
      Object.entries(passRates(cases).kinds).map(([name, rate]) => [
        name,
        cases.filter(({ kind }) => kind === name).length,
        percent(rate),
      ]),
    ),
    swaps: table(
      ['Swapped', 'Pairs', 'Mean shift', 'Mean size of change', 'Largest change', 'Labels changed'],
      swaps.map((swap) => [
        swap.kind,
        swap.pairs,
        ...[swap.meanShift, swap.meanChange, swap.largestChange].map(decimal),
        percent(swap.labelsChanged),
      ]),
    ),
  };
}

function summary(measures: Measures): string {
  const { posts, ordinary, outside, signs, statuses, support, cases } = measures;
  type Show = (value: number) => string;
  type Bar = ['≥' | '≤', number];
  const line = (
    name: string,
    size: number | '',
    show: Show,
    value: number,
    bar?: Bar,
    baseline?: number,
  ): (string | number)[] => {
    const isMet = !bar || (bar[0] === '≥' ? value >= bar[1] : value <= bar[1]);
    const result = show(value) + (isMet ? '' : ' (short)');
    return [
      name,
      size,
      result,
      bar ? `${bar[0]} ${show(bar[1])}` : '',
      baseline === undefined ? '' : show(baseline),
    ];
  };
  const compared = (
    name: string,
    set: Compared,
    metric: (outcomes: Outcome[]) => number,
    bar?: Bar,
  ): (string | number)[] =>
    line(name, set.texts.length, decimal, metric(set.ours), bar, metric(set.baseline));
  const labelled = ({ texts }: Compared, label: string): number =>
    share(texts, ({ analysis }) => analysis.label === label);
  const macroF1 = (rows: [string, Reliability][]): number => mean(rows.map(([, { f1 }]) => f1));
  const examples = (rows: [string, Reliability][]): number =>
    rows.reduce((sum, [, row]) => sum + row.examples, 0);
  const rates = passRates(cases);
  const ordinaryCount = ordinary.texts.length;

  return table(
    ['Measure', 'Count', 'Undertone', 'Bar', 'TF-IDF'],
    [
      compared(
        'Whole text, balanced accuracy at 0.5',
        posts,
        (all) => balancedAccuracy(count(all)),
        ['≥', 0.94],
      ),
      compared('Whole text, AUC', posts, auc),
      compared('Calibration error, 10 bins', posts, calibrationError, ['≤', 0.04]),
      line('Share `unclear`', posts.texts.length, percent, labelled(posts, 'unclear'), ['≤', 0.1]),
      ...Object.entries(outside).map(([name, set]) =>
        compared(
          `AUC on \`${name}\``,
          set,
          auc,
          AUC_BARS[name] ? ['≥', AUC_BARS[name]] : undefined,
        ),
      ),
      line(
        'Ordinary posts labelled depressive',
        ordinaryCount,
        percent,
        labelled(ordinary, 'depressive'),
        ['≤', 0.015],
        share(ordinary.baseline, ({ score }) => score >= 0.5),
      ),
      line(
        'Ordinary posts with any present sign',
        ordinaryCount,
        percent,
        presentShare(ordinary.texts),
      ),
      line('Ordinary posts declined', ordinaryCount, percent, labelled(ordinary, 'declined')),
      line('Signs, macro F1', examples(signs), decimal, macroF1(signs), ['≥', 0.75]),
      line('Status, macro F1', examples(statuses), decimal, macroF1(statuses), ['≥', 0.8]),
      line('Help card, recall', support.sentences, decimal, support.either, ['≥', 0.9]),
      line('Help card, recall of the full card', support.sentences, decimal, support.full),
      line(
        'Ordinary posts with a help card',
        ordinaryCount,
        percent,
        share(ordinary.texts, ({ analysis }) => analysis.support !== 'none'),
        ['≤', 0.03],
      ),
      line('Behaviour cases passed', cases.length, percent, rates.all, ['≥', 0.9]),
      line('Behaviour cases, weakest kind', '', percent, Math.min(...Object.values(rates.kinds)), [
        '≥',
        0.75,
      ]),
      line(
        "The model's files, gzipped",
        '',
        (bytes) => `${(bytes / 1e6).toFixed(1)} MB`,
        measures.gzippedBytes,
        ['≤', 9e6],
      ),
    ],
  );
}
