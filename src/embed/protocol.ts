import type { Analysis } from '../analysis/analysis.ts';

/** On every message. The version goes up when a message is removed or changes its meaning. */
export const STAMP = { protocol: 'undertone', version: 1 } as const;

export type HostMessage = { type: 'connect' } | { type: 'analyze'; id: string; text: string };

export type ErrorCode = 'unsupported-version' | 'bad-message' | 'failed';

export interface Shared {
  text: string;
  analysis: Analysis;
}

export type WidgetMessage =
  | { type: 'ready' }
  | { type: 'result'; id: string; analysis: Analysis }
  | { type: 'error'; id: string | undefined; code: ErrorCode; message: string }
  | ({ type: 'share' } & Shared);
