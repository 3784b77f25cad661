import { mount } from 'svelte';
import App from './App.svelte';
import { Installation } from './offline/installation.svelte.ts';
import Offline from './offline/Offline.svelte';
import { LiveAnalysis } from './result/live-analysis.svelte.ts';
import { SITE } from './site.ts';

const live = new LiveAnalysis(SITE);
const installation = new Installation(SITE.base, live);
live.load();

const target = document.querySelector('main')!;
target.replaceChildren();
mount(App, { target, props: { live } });
mount(Offline, { target: document.body, props: { installation, live } });
