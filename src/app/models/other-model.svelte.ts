import type { Analysis } from '../../analysis/analysis.ts';
import type { Classification, Prediction } from '../../analysis/classification.ts';
import { abortable } from '../../engine/abortable.ts';
import { Bridge, type RunOptions } from '../../engine/bridge.ts';
import { ClassifierBridge } from '../../engine/classifier/bridge.ts';
import { paired } from '../../engine/classifier/paired.ts';
import type { Source } from '../../engine/classifier/shipped.ts';
import type { ModelState } from '../../engine/engine.ts';
import type { Crew } from '../../engine/pool.ts';
import { SITE } from '../site.ts';

/** Each is two workers with a model apiece, so fewer fit in a tab than of Undertone's alone. */
const MOST_PAIRS = 2;

/** A model that can answer in place of Undertone's. Nothing is fetched before `load`. */
export class OtherModel {
  readonly name: string;
  readonly source: Source;
  state = $state.raw<ModelState>({ phase: 'idle' });
  #bridge: ClassifierBridge | undefined;

  constructor(name: string, source: Source) {
    this.name = name;
    this.source = source;
  }

  /** A failure is told through `state`. */
  async load(): Promise<void> {
    await this.#start().loaded.catch(() => undefined);
  }

  async classify(text: string, options: RunOptions): Promise<Prediction> {
    const bridge = this.#start();
    try {
      return (await bridge.analyze([text], options))[0]!;
    } catch (error) {
      if (!options.signal?.aborted) this.#fail(bridge, error);
      throw error;
    }
  }

  /** Workers for a batch. They start once the model is here, so that it is downloaded once. */
  async crew(signal: AbortSignal): Promise<Crew<Analysis | Classification>> {
    await abortable(this.#start().loaded, signal);
    return {
      size: Math.min(MOST_PAIRS, navigator.hardwareConcurrency || 1),
      start: () =>
        paired(new Bridge('wasm', SITE.base), new ClassifierBridge(this.source, SITE.base)),
    };
  }

  /** Frees its memory, and stops any download. */
  close(): void {
    this.#bridge?.close(new Error(`${this.name} was closed before it had loaded.`));
    this.#bridge = undefined;
    this.state = { phase: 'idle' };
  }

  #start(): ClassifierBridge {
    if (this.#bridge) return this.#bridge;
    this.state = { phase: 'loading', download: null };
    const bridge = new ClassifierBridge(this.source, SITE.base, (download) => {
      if (this.#bridge === bridge && this.state.phase === 'loading')
        this.state = { phase: 'loading', download };
    });
    bridge.loaded.then(
      (model) => (this.state = { phase: 'ready', model }),
      (error) => this.#fail(bridge, error),
    );
    return (this.#bridge = bridge);
  }

  #fail(bridge: ClassifierBridge, error: unknown): void {
    if (this.#bridge !== bridge) return;
    this.close();
    const { message } = error as Error;
    // A site that is served from the npm package has no DistilBERT.
    const isLeftOut = 'id' in this.source && message.startsWith('config.json is missing');
    this.state = {
      phase: 'failed',
      message: isLeftOut
        ? `${this.name} is not on this site. Copy the folder public/models/${this.source.id} from Undertone’s git repository, and open it as your own model.`
        : message,
    };
  }
}
