import type { Analysis } from '../analysis/analysis.ts';
import type { Backend } from './backend.ts';
import type { Manifest } from './manifest.ts';

/** Bytes of the runtime and the model, after any decompression. */
export interface Download {
  loaded: number;
  total: number;
}

export interface ModelInfo {
  id: string;
  /** Of the weights. */
  sha256: string;
  reliability: Manifest['reliability'];
  /** Of any model but Undertone's. */
  labels?: string[];
}

/** The addresses of files that a bundler has moved, by their paths in the manifest or shard list. */
export type Moved = Record<string, string>;

/** Progress, which also shows that the worker is alive. */
export type Report = ({ kind: 'download' } & Download) | { kind: 'reading'; done: number };

/** What the worker exposes. Calls other than `cancel` must not overlap. */
export interface WorkerApi {
  load(
    backend: Backend,
    base: string,
    report: (report: Report) => void,
    moved?: Moved,
  ): Promise<ModelInfo>;
  /** Null if it was cancelled. */
  analyze(texts: string[]): Promise<Analysis[] | null>;
  cancel(): void;
  unreadLength(texts: string[]): number;
  /** Milliseconds a window in bulk work, once warm. */
  time(): Promise<number>;
}
