import { type DayRange, isWithin, summarise } from '../../analysis/history.ts';
import { type SignId, SUPPORT_SIGNS } from '../../analysis/signs.ts';
import { type Period, timelineOf, type Unit } from '../../analysis/timeline.ts';
import { hasMention } from '../../files/tally.ts';
import type { Read, Scored } from './entry.ts';

/** Which entries are listed. */
export type Focus =
  | { kind: 'chart'; start?: string | undefined; sign?: SignId | undefined }
  | { kind: 'mentions' }
  | { kind: 'signal'; title: string; entries: Read[]; signs: SignId[] };

const EVERYTHING: Focus = { kind: 'chart' };

/** Where in a history the user is looking. */
export class Exploring {
  readonly #read: () => Read[];
  #range = $state.raw<DayRange>({ from: '', to: '' });
  #unit = $state<Unit>();
  focus = $state.raw<Focus>(EVERYTHING);

  readonly inRange = $derived.by(() =>
    this.#read().filter(({ entry }) => isWithin({ date: entry.date }, this.#range)),
  );
  readonly scored = $derived(this.inRange.filter((read): read is Scored => Boolean(read.post)));
  readonly posts = $derived(this.scored.map(({ post }) => post));
  readonly summary = $derived(summarise(this.posts));
  readonly timeline = $derived(timelineOf(this.posts, this.#unit));
  readonly mentions = $derived(this.inRange.filter(({ outcome }) => hasMention(outcome)));

  readonly sign = $derived(this.focus.kind === 'chart' ? this.focus.sign : undefined);
  readonly period = $derived.by((): Period | undefined => {
    const { focus } = this;
    if (focus.kind !== 'chart') return undefined;
    return this.timeline.periods.find(({ start }) => start === focus.start);
  });

  readonly listed = $derived.by((): Read[] => {
    const { focus, period, sign } = this;
    if (focus.kind === 'mentions') return this.mentions;
    if (focus.kind === 'signal') return this.inRange.filter((read) => focus.entries.includes(read));
    const days = { from: period?.first ?? '', to: period?.last ?? '' };
    return this.inRange.filter(
      ({ entry, post }) =>
        isWithin({ date: entry.date }, days) && (!sign || post?.present.includes(sign)),
    );
  });

  /** The signs whose sentences the list shows, if not all. */
  readonly listedSigns = $derived.by((): readonly SignId[] | undefined => {
    if (this.focus.kind === 'mentions') return SUPPORT_SIGNS;
    return this.focus.kind === 'signal' ? this.focus.signs : this.sign && [this.sign];
  });

  constructor(read: () => Read[]) {
    this.#read = read;
  }

  get range(): DayRange {
    return this.#range;
  }

  set range(range: DayRange) {
    this.#range = range;
    this.focus = { kind: 'chart', sign: this.sign };
  }

  get unit(): Unit {
    return this.timeline.unit;
  }

  set unit(unit: Unit) {
    this.#unit = unit;
    this.focus = { kind: 'chart', sign: this.sign };
  }

  showEverything(): void {
    this.focus = EVERYTHING;
  }
}
