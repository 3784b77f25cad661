import { expose } from 'comlink';
import { Analyzer } from '../analysis/analyzer.ts';
import type { Encoder } from '../analysis/reader.ts';
import { downloadParts } from './download.ts';
import { createEncoder } from './encoder.ts';
import { describeModel } from './manifest.ts';
import type { Download, Report, WorkerApi } from './protocol.ts';
import { createVocabulary } from './vocabulary.ts';

const REPORT_EVERY_MS = 50;

/** For one window. A slow phone's WebAssembly takes less. */
const HOPELESS_MS = 25;

let analyzer: Analyzer;
let encoder: Encoder;
let report: (report: Report) => void;
let current = new AbortController();

const api: WorkerApi = {
  async load(backend, base, onReport, moved) {
    report = onReport;
    if (backend === 'webgpu' && !(await navigator.gpu?.requestAdapter())) {
      throw new Error('This browser has no WebGPU adapter.');
    }
    const onDownload = (download: Download): void => report({ kind: 'download', ...download });
    const parts = await downloadParts(backend, new URL(base), onDownload, moved);
    const { manifest, runtime } = parts;
    encoder = await createEncoder({ ...parts, backend });
    const vocabulary = createVocabulary(parts.tokenizer);
    analyzer = new Analyzer({ vocabulary, encoder, decisions: manifest });
    if (backend === 'webgpu') {
      // Work on a lost device may hang or give zeros. An uncaught error has the worker replaced.
      void (await runtime.env.webgpu.device).lost.then(() => {
        reportError(new Error('The GPU device was lost.'));
      });
    }
    return describeModel(manifest);
  },

  async analyze(texts) {
    const { signal } = (current = new AbortController());
    let reportedAt = performance.now();
    try {
      return await analyzer.analyze(texts, async (done) => {
        if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
        report({ kind: 'reading', done });
        await nextTask();
        signal.throwIfAborted();
        reportedAt = performance.now();
      });
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  },

  cancel: () => current.abort(),

  unreadLength: (texts) => analyzer.unreadLength(texts),

  async time() {
    // A backend that is slow on a few is not kept busy for many.
    const few = await timeAWindow(8);
    return few > HOPELESS_MS ? few : timeAWindow(256);
  },
};

async function timeAWindow(count: number): Promise<number> {
  const windows = Array.from({ length: count }, (_, row) => Array<number>(8 + (row % 24)).fill(99));
  await encoder.encode(windows);
  const start = performance.now();
  await encoder.encode(windows);
  return (performance.now() - start) / count;
}

/** Lets a waiting `cancel` message in. A timer would do too, but is held back by 4 ms or more. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

expose(api);
