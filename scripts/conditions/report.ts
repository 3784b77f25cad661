import { CONDITION_IDS, type ConditionId, RELIABLE_AUC } from '../../src/analysis/conditions.ts';
import { mean, quantile, share } from '../../src/analysis/metrics.ts';
import { decimal, percent, table } from '../evaluate/markdown.ts';
import { aucOf, type Scores, type Separation, weakerAuc } from './measure.ts';

export interface Measures {
  thresholds: Scores;
  posts: Record<ConditionId, { train: number; measured: number }>;
  ours: Separation;
  meanPooling: Separation;
  controlsOnly: Separation;
  length: Separation;
  /** By kind of history. The bar is on the first. */
  controls: Record<string, Scores[]>;
  /** By their group in `cssrs`. */
  users: Record<string, Scores[]>;
}

const BARS = { controls: 0.95, others: 0.85, flagged: 0.05 };
const USER_GROUPS = ['Supportive', 'Indicator', 'Ideation', 'Behavior', 'Attempt'];

const macro = (scores: Scores): number => mean(Object.values(scores));
const verdict = (isMet: boolean): string => (isMet ? 'met' : '**missed**');

export function report(measures: Measures): Record<string, string> {
  const { thresholds, posts, ours, meanPooling, controlsOnly, length, controls, users } = measures;
  const flagged = (histories: Scores[], ids: readonly ConditionId[] = CONDITION_IDS): number =>
    share(histories, (scores) => ids.some((id) => scores[id] >= thresholds[id]));
  const [againstControls, againstOthers] = [macro(ours.controls), macro(ours.others)];
  const falseAlarms = flagged(Object.values(controls)[0]!);
  const methods = [ours, meanPooling, controlsOnly, length];
  const both = (of: (scores: Scores) => number): string[] =>
    methods.map((method) => `${decimal(of(method.controls))} / ${decimal(of(method.others))}`);

  return {
    bars: table(
      ['Measure', 'Result', 'Bar'],
      [
        [
          'Macro AUC against controls',
          decimal(againstControls),
          `≥ ${BARS.controls}: ${verdict(againstControls >= BARS.controls)}`,
        ],
        [
          'Macro AUC against the other conditions',
          decimal(againstOthers),
          `≥ ${BARS.others}: ${verdict(againstOthers >= BARS.others)}`,
        ],
        [
          'Controls over any threshold',
          percent(falseAlarms),
          `≤ ${percent(BARS.flagged)}: ${verdict(falseAlarms <= BARS.flagged)}`,
        ],
      ],
    ),
    conditions: table(
      ['Condition', 'Posts, training / test', 'Ours', 'Mean pooling', 'Controls only', 'Length'],
      [
        ...CONDITION_IDS.map((id) => [
          `\`${id}\`${weakerAuc(ours, id) < RELIABLE_AUC ? ' (not reliable enough)' : ''}`,
          `${posts[id].train} / ${posts[id].measured}`,
          ...both((scores) => scores[id]),
        ]),
        ['Macro', '', ...both(macro)],
      ],
    ),
    thresholds: table(
      [
        'Condition',
        'Threshold',
        'Its own histories over it',
        'Other conditions’ histories over it',
      ],
      CONDITION_IDS.map((id) => {
        const others = CONDITION_IDS.flatMap((other) => (other === id ? [] : ours.own[other]));
        const shares = [ours.own[id], others].map((histories) => percent(flagged(histories, [id])));
        return [`\`${id}\``, thresholds[id].toFixed(2), ...shares];
      }),
    ),
    controls: table(
      ['History', 'Histories', 'Over any threshold'],
      Object.entries(controls).map(([name, all]) => [name, all.length, percent(flagged(all))]),
    ),
    ...(Object.keys(users).length > 0 && { users: realUsers(users, thresholds.depression) }),
  };
}

function realUsers(users: Measures['users'], threshold: number): string {
  const rows = USER_GROUPS.map((group) => {
    const scores = users[group]!.map(({ depression }) => depression);
    const over = share(scores, (score) => score >= threshold);
    return [group, scores.length, quantile(scores, 0.5).toFixed(2), percent(over)];
  });
  const unwell = USER_GROUPS.slice(2).flatMap((group) => users[group]!);
  return [
    table(['Group', 'Users', 'Median depression signal', 'Over its threshold'], rows),
    `The last three groups against Supportive: AUC ${decimal(aucOf('depression', unwell, users.Supportive!))}.`,
  ].join('\n\n');
}
