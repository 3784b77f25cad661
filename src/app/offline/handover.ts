import { ask } from '../../offline/ask.ts';
import { HELD_PREFIX } from '../../offline/protocol.ts';

/** Reloads the page. The text waits in the service worker's memory, so it never touches the disk. */
export async function reloadKeeping(worker: ServiceWorker, box: { text: string }): Promise<void> {
  const key = crypto.randomUUID();
  await ask(worker, 'hold', key, box.text);
  // Typing may go on, and the browser may first ask about unsaved work, for any length of time.
  addEventListener('pagehide', () => void ask(worker, 'hold', key, box.text));
  history.replaceState(null, '', HELD_PREFIX + key);
  location.reload();
}

/** The text that was shared with this page or kept over its reload, if there is one. */
export async function takeHeldText(worker: ServiceWorker): Promise<string | undefined> {
  if (!location.hash.startsWith(HELD_PREFIX)) return undefined;
  const key = location.hash.slice(HELD_PREFIX.length);
  history.replaceState(null, '', location.pathname + location.search);
  return ask(worker, 'take', key);
}
