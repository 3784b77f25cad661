import { HELD_PREFIX, type Requests, SHARE_PATH, type SiteFile } from '../protocol.ts';
import { HeldTexts } from './held-texts.ts';
import { LocalCopy } from './local-copy.ts';

/** The list is written in by scripts/build/offline-app.ts. */
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { file?: SiteFile }[] };

const base = new URL(self.registration.scope);
const copy = new LocalCopy(
  base,
  self.__WB_MANIFEST.flatMap(({ file }) => file ?? []),
);
const held = new HeldTexts();

// An update is offered only once all of it is here. On a first visit the page is already
// downloading the runtime and the model.
self.addEventListener('install', (event) => {
  const isUpdate = self.registration.active !== null;
  event.waitUntil(copy.store(({ part }) => isUpdate || part === 'app'));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(copy.dropOtherVersions().then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'POST' && url === new URL(SHARE_PATH, base).href) {
    return event.respondWith(receiveShare(event));
  }
  const response = method === 'GET' && copy.respond(event.request);
  if (response) event.respondWith(response);
});

self.addEventListener('message', (event) => {
  const requests: Requests = {
    inspect: () => copy.inspect(),
    async complete() {
      // The inventory tells of a failure.
      await copy.store().catch(() => undefined);
      return copy.inspect();
    },
    activate: () => self.skipWaiting(),
    hold: (key, text) => event.waitUntil(held.hold(key, text)),
    take: (key) => held.take(key),
  };
  const { name, args } = event.data as { name: keyof Requests; args: [string, string] };
  const answer: unknown = requests[name](...args);
  event.waitUntil(Promise.resolve(answer).then((value) => event.ports[0]!.postMessage(value)));
});

/** The redirect leaves no form data in the browser's history. */
async function receiveShare(event: FetchEvent): Promise<Response> {
  const form = await event.request.formData().catch(() => undefined);
  const text = form?.get('text') || form?.get('title');
  if (typeof text !== 'string') return Response.redirect(base, 303);
  const key = crypto.randomUUID();
  // Forms turn each line break into CRLF, and a text box turns it back.
  event.waitUntil(held.hold(key, text.replaceAll('\r\n', '\n')));
  return Response.redirect(new URL(HELD_PREFIX + key, base), 303);
}
