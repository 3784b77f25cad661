import type { Analysis } from '../analysis/analysis.ts';
import type { Backend } from './backend.ts';
import type { ModelInfo } from './protocol.ts';

/** A worker with a model: a `Bridge` in the page, or a thread in Node. It is done at its first failure. */
export interface Member<T = Analysis> {
  readonly backend: Backend;
  readonly loaded: Promise<ModelInfo>;
  analyze(texts: string[], options: { signal?: AbortSignal | undefined }): Promise<T[]>;
  close(reason: unknown): void;
}

/** Where a pool gets its members. */
export interface Crew<T = Analysis> {
  /** The most that are worth running at once. */
  readonly size: number;
  start(): Member<T>;
}

export interface Pooled<T = Analysis> {
  analysis: T | { label: 'skipped'; reason: string };
  backend: Backend;
}

interface Job<T> {
  text: string;
  failures: number;
  resolve(pooled: Pooled<T>): void;
  reject(reason: unknown): void;
}

/** How much work a member takes at once. A GPU needs far more to be kept busy. */
export const BATCH_WORK: Record<Backend, number> = { wasm: 2_000, webgpu: 100_000 };

/** A member takes about as long to start as to do this much work, so less does not earn one. */
const WORK_A_MEMBER = 25_000;

const TRIES_A_TEXT = 3;

/** Roughly in characters. Even an empty text costs something. */
export function workOf(text: string): number {
  return text.length + 30;
}

/** Shares texts among workers. It starts with one, grows with the work, and replaces any that dies. */
export class Pool<T = Analysis> {
  /** Rejects if no member can load the model. */
  readonly loaded: Promise<ModelInfo>;
  readonly #crew: Crew<T>;
  readonly #closed = new AbortController();
  readonly #members = new Set<Member<T>>();
  readonly #queue: Job<T>[] = [];
  readonly #idle: (() => void)[] = [];
  #onLoaded!: (model: ModelInfo) => void;
  #hasLoaded = false;
  #seats = { opened: 0, lost: 0 };
  #work = 0;
  #failuresInARow = 0;

  constructor(crew: Crew<T>) {
    this.#crew = crew;
    const { signal } = this.#closed;
    this.loaded = new Promise((resolve, reject) => {
      this.#onLoaded = resolve;
      signal.addEventListener('abort', () => reject(signal.reason as Error));
    });
    this.loaded.catch(() => undefined);
    this.#fillSeat().catch((error) => this.close(error));
  }

  /** Rejects only once the pool is closed. A text that keeps killing its worker is skipped. */
  analyze(text: string): Promise<Pooled<T>> {
    return new Promise((resolve, reject) => {
      this.#closed.signal.throwIfAborted();
      this.#queue.push({ text, failures: 0, resolve, reject });
      this.#work += workOf(text);
      this.#idle.shift()?.();
      this.#grow();
    });
  }

  close(reason: unknown = new Error('The run was stopped.')): void {
    this.#closed.abort(reason);
    for (const member of this.#members) member.close(reason);
    for (const job of this.#queue.splice(0)) job.reject(this.#closed.signal.reason);
    for (const wake of this.#idle.splice(0)) wake();
  }

  /** Not before the first has loaded, so that the others find the model in the browser's cache. */
  #grow(): void {
    const earned = Math.min(this.#crew.size, Math.ceil(this.#work / WORK_A_MEMBER));
    while (this.#hasLoaded && this.#queue.length > 0 && this.#seats.opened < earned) {
      this.#fillSeat().catch((error) => this.close(error));
    }
  }

  /** Keeps one member at work after another. The seat is lost if WASM cannot even load. */
  async #fillSeat(): Promise<void> {
    this.#seats.opened++;
    while (!this.#closed.signal.aborted) {
      const member = this.#crew.start();
      this.#members.add(member);
      let hasLoaded = false;
      try {
        this.#onLoaded(await member.loaded);
        this.#hasLoaded = hasLoaded = true;
        this.#grow();
        await this.#serve(member);
      } catch (error) {
        member.close(error);
        this.#members.delete(member);
        const isLost = !hasLoaded && member.backend === 'wasm';
        const isLast = isLost && ++this.#seats.lost === this.#seats.opened;
        const isHopeless = ++this.#failuresInARow > TRIES_A_TEXT * (this.#seats.opened + 1);
        if (isLast || isHopeless) this.close(error);
        if (isLost) return;
      }
    }
  }

  async #serve(member: Member<T>): Promise<void> {
    const { backend } = member;
    while (!this.#closed.signal.aborted) {
      const jobs = this.#take(BATCH_WORK[backend]);
      if (jobs.length === 0) {
        await new Promise<void>((wake) => this.#idle.push(wake));
        continue;
      }
      try {
        const analyses = await member.analyze(
          jobs.map(({ text }) => text),
          {},
        );
        this.#failuresInARow = 0;
        jobs.forEach((job, at) => job.resolve({ analysis: analyses[at]!, backend }));
      } catch (error) {
        this.#retry(jobs, backend);
        throw error;
      }
    }
  }

  /** A text that has failed goes alone, so that it cannot take others with it. */
  #take(most: number): Job<T>[] {
    let work = 0;
    const end = this.#queue.findIndex(
      ({ text, failures }) => (work += failures > 0 ? Infinity : workOf(text)) > most,
    );
    return this.#queue.splice(0, end < 0 ? Infinity : Math.max(1, end));
  }

  #retry(jobs: Job<T>[], backend: Backend): void {
    const { signal } = this.#closed;
    for (const job of jobs.toReversed()) {
      // When a GPU fails, the text is not to blame.
      if (backend === 'wasm') job.failures++;
      if (signal.aborted) job.reject(signal.reason);
      else if (job.failures < TRIES_A_TEXT) this.#queue.unshift(job);
      else
        job.resolve({ analysis: { label: 'skipped', reason: 'the model failed on it' }, backend });
    }
    for (const wake of this.#idle.splice(0)) wake();
  }
}
