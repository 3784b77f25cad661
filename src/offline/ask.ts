import type { Requests } from './protocol.ts';

/** Each request has its own channel, since the browser stops an idle service worker at will. */
export function ask<Name extends keyof Requests>(
  worker: ServiceWorker,
  name: Name,
  ...args: Parameters<Requests[Name]>
): Promise<Awaited<ReturnType<Requests[Name]>>> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, args }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Awaited<ReturnType<Requests[Name]>>>) => {
      port1.close();
      resolve(data);
    };
  });
}
