import { mount } from 'svelte';
import { LiveAnalysis } from '../app/result/live-analysis.svelte.ts';
import { parseHelplines } from './host-helplines.ts';
import { HostRegion } from './host-region.svelte.ts';
import { Host } from './host.svelte.ts';
import Widget from './Widget.svelte';

// A request for the GPU runtime would tell the server that the text is long.
const options = { base: new URL('.', document.baseURI), backend: 'wasm' } as const;
const region = new HostRegion();

function applySettings(): void {
  const settings = new URLSearchParams(location.hash.slice(1));
  document.documentElement.dataset.theme = settings.get('theme') ?? 'auto';
  region.services = undefined;
  if (!settings.has('helplines')) return;
  const parsed = parseHelplines(settings.get('helplines')!);
  if ('services' in parsed) region.services = parsed.services;
  else console.error(`Undertone keeps its own helplines. ${parsed.problem}`);
}

applySettings();
addEventListener('hashchange', applySettings);

document.body.replaceChildren();
mount(Widget, {
  target: document.body,
  props: { live: new LiveAnalysis(options), host: new Host(options), region },
});
