import type { Analysis } from '../../analysis/analysis.ts';
import type { Classification } from '../../analysis/classification.ts';
import type { SignId } from '../../analysis/signs.ts';
import { abortable } from '../../engine/abortable.ts';
import type { Backend } from '../../engine/backend.ts';
import { browserCrew } from '../../engine/browser-crew.ts';
import { BATCH_WORK, type Crew, Pool, workOf } from '../../engine/pool.ts';
import type { ModelInfo } from '../../engine/protocol.ts';
import type { AnyOutcome, InputRecord } from '../../files/record.ts';
import { presentSigns, Tally } from '../../files/tally.ts';
import type { OtherModel } from '../models/other-model.svelte.ts';
import type { Ready } from './import.svelte.ts';

const SHOW_EVERY_MS = 500;

/** How many batches wait for each worker, so that none idles while records are fetched. */
const BATCHES_AHEAD = 3;

export interface Finished {
  index: number;
  record: InputRecord;
  outcome: AnyOutcome;
  signs: SignId[];
  /** None if the record never reached the model. */
  backend: Backend | undefined;
}

type Answer = Analysis | Classification;

type Phase = 'starting' | 'running' | 'paused' | 'done' | 'cancelled' | 'failed';

/** What is finished, as of the last time that the page was told. */
interface Shown {
  rows: Finished[];
  tally: Omit<Tally, 'add'>;
  /** Records a second, without the time spent loading or paused. */
  rate: number;
  backends: Backend[];
}

/** One pass of a file through the model. Whatever stops it, finished rows are kept. */
export class BatchRun {
  readonly input: Ready;
  /** The model that was chosen in place of Undertone's, if any. */
  readonly other: OtherModel | undefined;
  phase = $state<Phase>('starting');
  error = $state<string>();
  model = $state.raw<ModelInfo>();
  shown = $state.raw<Shown>({ rows: [], tally: new Tally(), rate: 0, backends: [] });

  readonly #base: URL;
  readonly #rows: (Finished | undefined)[];
  readonly #backends: Backend[] = [];
  readonly #forced: Backend | undefined;
  #tally = new Tally();
  #downloaded = 0;
  #stop = new AbortController();
  #wake: (() => void) | undefined;
  #clock = { spent: 0, since: 0 };

  constructor(input: Ready, base: URL, backend: Backend | undefined, other?: OtherModel) {
    this.input = input;
    this.other = other;
    this.#base = base;
    this.#forced = backend;
    this.#rows = Array<undefined>(input.description.count).fill(undefined);
  }

  get isActive(): boolean {
    return this.phase === 'starting' || this.phase === 'running' || this.phase === 'paused';
  }

  get hasUndownloaded(): boolean {
    return this.shown.rows.length > this.#downloaded;
  }

  markDownloaded(rows: number): void {
    this.#downloaded = rows;
  }

  at(index: number): Finished | undefined {
    return this.#rows[index];
  }

  /** Goes through the records that have no result yet. */
  async start(): Promise<void> {
    const { signal } = (this.#stop = new AbortController());
    this.error = undefined;
    this.#enter('starting');
    const timer = setInterval(() => this.phase === 'running' && this.#show(), SHOW_EVERY_MS);
    let pool: Pool<Answer> | undefined;
    try {
      const backend = this.#backends.at(-1) ?? this.#forced;
      const crew: Crew<Answer> = await (this.other?.crew(signal) ??
        browserCrew({ base: this.#base, backend, length: this.#length(), signal }));
      pool = new Pool(crew);
      const model = await abortable(pool.loaded, signal);
      if (!this.model) this.#tally = new Tally(model.labels);
      this.model = model;
      this.#enter('running');
      await this.#feed(pool, crew, signal);
      this.#enter('done');
    } catch (error) {
      if (signal.aborted) return;
      this.error = (error as Error).message;
      this.#enter('failed');
    } finally {
      clearInterval(timer);
      pool?.close();
    }
  }

  togglePause(): void {
    if (this.phase === 'running') this.#enter('paused');
    else if (this.phase === 'paused') this.#enter('running');
  }

  cancel(): void {
    if (!this.isActive) return;
    this.#stop.abort();
    this.#enter('cancelled');
  }

  async #feed(pool: Pool<Answer>, crew: Crew<Answer>, signal: AbortSignal): Promise<void> {
    let inHand = 0;
    let failure: Error | undefined;
    const until = async (isReady: () => boolean): Promise<void> => {
      while (!failure && (this.phase === 'paused' || !isReady())) {
        await abortable(new Promise<void>((wake) => (this.#wake = wake)), signal);
      }
      signal.throwIfAborted();
      if (failure) throw failure;
    };
    const batch = (): number => BATCH_WORK[this.#backends.at(-1) ?? 'wasm'];

    for await (const slice of this.input.file.slices(this.input.mapping)) {
      for (const { index, record } of slice) {
        if (this.#rows[index]) continue;
        await until(() => inHand < BATCHES_AHEAD * crew.size * batch());
        if ('skipped' in record) {
          this.#finish(index, record, { label: 'skipped', reason: record.skipped });
          continue;
        }
        // A long text fills one worker, and must not keep the others waiting.
        const work = Math.min(workOf(record.text), batch());
        inHand += work;
        void pool
          .analyze(record.text)
          .then(({ analysis, backend }) => {
            if (!signal.aborted) this.#finish(index, record, analysis, backend);
            inHand -= work;
          })
          .catch((error: Error) => (failure = error))
          .finally(() => this.#wake?.());
      }
    }
    await until(() => inHand === 0);
  }

  #finish(index: number, record: InputRecord, outcome: AnyOutcome, backend?: Backend): void {
    if (backend && !this.#backends.includes(backend)) this.#backends.push(backend);
    this.#rows[index] = { index, record, outcome, signs: presentSigns(outcome), backend };
    this.#tally.add(outcome);
  }

  #enter(phase: Phase): void {
    this.#show();
    this.phase = phase;
    this.#wake?.();
  }

  #show(): void {
    const now = performance.now();
    const spent = this.#clock.spent + (this.phase === 'running' ? now - this.#clock.since : 0);
    this.#clock = { spent, since: now };
    const rows = this.#rows.filter((row) => row !== undefined);
    const rate = spent > 0 ? (1000 * rows.length) / spent : 0;
    this.shown = { rows, tally: structuredClone(this.#tally), rate, backends: [...this.#backends] };
  }

  /** Judged from the preview, which is enough to tell a large job from a small one. */
  #length(): number {
    const { records } = this.input.preview;
    const seen = records.reduce((sum, each) => sum + workOf('text' in each ? each.text : ''), 0);
    return (seen / records.length) * this.#rows.length;
  }
}
