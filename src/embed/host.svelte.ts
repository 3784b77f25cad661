import * as v from 'valibot';
import { Engine, type EngineOptions } from '../engine/engine.ts';
import {
  type ErrorCode,
  type HostMessage,
  type Shared,
  STAMP,
  type WidgetMessage,
} from './protocol.ts';

const envelope = v.object({
  protocol: v.literal(STAMP.protocol),
  version: v.optional(v.unknown()),
  id: v.fallback(v.optional(v.string()), undefined),
});

const request: v.GenericSchema<HostMessage> = v.variant('type', [
  v.object({ type: v.literal('connect') }),
  v.object({ type: v.literal('analyze'), id: v.string(), text: v.string() }),
]);

/** The page around the widget. It gets answers to its own requests, and what the visitor shares. */
export class Host {
  /** Known once the host has connected. Until then there is nobody to share with. */
  origin = $state<string>();

  /** Apart from the visitor's, or its queue and sentence cache would let the host time what was typed. */
  readonly #engine: Engine;

  constructor(options: EngineOptions) {
    this.#engine = new Engine(options);
    addEventListener('message', (event) => void this.#receive(event));
  }

  share({ text, analysis }: Shared): void {
    post({ type: 'share', text, analysis }, this.origin!);
  }

  async #receive({ source, origin, data }: MessageEvent<unknown>): Promise<void> {
    // A reply cannot be addressed to an opaque origin.
    if (source !== parent || parent === window || origin === 'null') return;
    const stamped = v.safeParse(envelope, data);
    if (!stamped.success) return;
    const { id, version } = stamped.output;
    const fail = (code: ErrorCode, message: string): void =>
      post({ type: 'error', id, code, message }, origin);

    if (version !== STAMP.version) {
      return fail('unsupported-version', `This widget speaks version ${STAMP.version}.`);
    }
    const { success, output, issues } = v.safeParse(request, data);
    if (!success) return fail('bad-message', `${v.getDotPath(issues[0])}: ${issues[0].message}`);
    if (output.type === 'connect') {
      this.origin = origin;
      return post({ type: 'ready' }, origin);
    }
    try {
      const { analyses } = await this.#engine.analyze([output.text]);
      post({ type: 'result', id: output.id, analysis: analyses[0]! }, origin);
    } catch (error) {
      fail('failed', (error as Error).message);
    }
  }
}

function post(message: WidgetMessage, origin: string): void {
  parent.postMessage({ ...STAMP, ...message }, origin);
}
