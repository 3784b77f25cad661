import { type Analysis, MAX_TEXT_LENGTH } from '../analysis/analysis.ts';
import { abortable } from './abortable.ts';
import { type Backend, hasHardwareGpu } from './backend.ts';
import { Bridge, type RunOptions } from './bridge.ts';
import type { Download, ModelInfo, Moved } from './protocol.ts';

export type ModelState =
  | { phase: 'idle' }
  /** `download` is null until the sizes are known. */
  | { phase: 'loading'; download: Download | null }
  | { phase: 'ready'; model: ModelInfo }
  | { phase: 'failed'; message: string };

export interface EngineOptions {
  /** The folder that the site is served from. */
  base: URL;
  /** For the library, whose files are wherever its user's bundler put them. */
  moved?: Moved;
  /** Forces a backend, on a software adapter too. WebGPU still falls back if it fails. */
  backend?: Backend | undefined;
  onState?: (state: ModelState) => void;
}

export interface Run {
  analyses: Analysis[];
  backend: Backend;
  /** Without the time spent loading the model. */
  milliseconds: number;
  /** Why WebGPU is not in use, if it was tried and failed. */
  gpuFailure: string | undefined;
}

/** With fewer unread characters than this, WASM answers before a GPU would have paid its way. */
const BULK_LENGTH = 50_000;

/** Analyses text off the main thread: chooses the backend, and replaces a worker that fails. */
export class Engine {
  readonly #options: EngineOptions;
  readonly #disposed = new AbortController();
  readonly #bridges: Partial<Record<Backend, Bridge>> = {};
  #gpu: 'untried' | 'unused' | 'faster' = 'untried';
  #gpuFailure: string | undefined;

  constructor(options: EngineOptions) {
    this.#options = options;
  }

  /** Starts the download ahead of the first text. A failure is told through `onState`. */
  async load(): Promise<void> {
    await this.analyze([]).catch(() => undefined);
  }

  /** Rejects with the signal's reason when cancelled, or with an Error fit to show. */
  analyze(texts: string[], options: RunOptions = {}): Promise<Run> {
    return abortable(this.#analyze(texts, options), options.signal);
  }

  dispose(): void {
    this.#disposed.abort(new Error('The engine was disposed.'));
    for (const bridge of Object.values(this.#bridges)) bridge.close(this.#disposed.signal.reason);
  }

  /** Goes on after a cancel until the model has loaded or failed, so that `onState` hears which. */
  async #analyze(texts: string[], options: RunOptions): Promise<Run> {
    let backend: Backend = 'wasm';
    try {
      backend = await this.#choose(texts);
      return await this.#run(backend, texts, options);
    } catch (error) {
      if (error === options.signal?.reason) throw error;
      if (backend === 'webgpu') this.#gpuFailure = messageOf(error);
    }
    try {
      return await this.#run('wasm', texts, options);
    } catch (error) {
      if (error === options.signal?.reason || this.#disposed.signal.aborted) throw error;
      this.#options.onState?.({ phase: 'failed', message: messageOf(error) });
      throw new Error(messageOf(error), { cause: error });
    }
  }

  async #run(backend: Backend, texts: string[], options: RunOptions): Promise<Run> {
    const bridge = this.#bridge(backend);
    const model = await bridge.loaded;
    this.#options.onState?.({ phase: 'ready', model });
    const start = performance.now();
    const analyses = await bridge.analyze(texts, options);
    const milliseconds = performance.now() - start;
    if (!this.#options.backend && this.#gpu === 'untried' && isBulk(texts)) void this.#tryGpu();
    return { analyses, backend, milliseconds, gpuFailure: this.#gpuFailure };
  }

  async #choose(texts: string[]): Promise<Backend> {
    if (this.#gpuFailure) return 'wasm';
    if (this.#options.backend) return this.#options.backend;
    if (this.#gpu !== 'faster' || !isBulk(texts)) return 'wasm';
    return (await this.#bridge('wasm').unreadLength(texts)) < BULK_LENGTH ? 'wasm' : 'webgpu';
  }

  /** Runs in the background, so that no answer waits for the larger runtime. */
  async #tryGpu(): Promise<void> {
    this.#gpu = 'unused';
    try {
      if (!(await hasHardwareGpu())) return;
      this.#disposed.signal.throwIfAborted();
      const { base, moved } = this.#options;
      const gpu = (this.#bridges.webgpu = new Bridge('webgpu', base, undefined, moved));
      await gpu.loaded;
      if ((await gpu.time()) < (await this.#bridge('wasm').time())) this.#gpu = 'faster';
      else gpu.close(new Error('WebGPU is slower than WebAssembly on this device.'));
    } catch (error) {
      this.#gpuFailure = messageOf(error);
    }
  }

  #bridge(backend: Backend): Bridge {
    this.#disposed.signal.throwIfAborted();
    const existing = this.#bridges[backend];
    // A GPU that has failed is not started again: its closed bridge rejects with the cause.
    if (existing && (!existing.isClosed || backend === 'webgpu')) return existing;
    const { base, moved, onState } = this.#options;
    onState?.({ phase: 'loading', download: null });
    const onDownload = ({ loaded, total }: Download): void => {
      onState?.({ phase: 'loading', download: { loaded, total } });
    };
    return (this.#bridges[backend] = new Bridge(backend, base, onDownload, moved));
  }
}

function isBulk(texts: string[]): boolean {
  const read = texts.filter((text) => text.length <= MAX_TEXT_LENGTH);
  return read.reduce((sum, text) => sum + text.length, 0) >= BULK_LENGTH;
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
