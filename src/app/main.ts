import { mount } from 'svelte';
import { BACKENDS } from '../engine/backend.ts';
import App from './App.svelte';
import { Installation } from './offline/installation.svelte.ts';
import Offline from './offline/Offline.svelte';
import { LiveAnalysis } from './result/live-analysis.svelte.ts';

const asked = new URLSearchParams(location.search).get('backend');
const base = new URL('.', document.baseURI);
const live = new LiveAnalysis({ base, backend: BACKENDS.find((backend) => backend === asked) });
const installation = new Installation(base, live);
live.load();

const target = document.querySelector('main')!;
target.replaceChildren();
mount(App, { target, props: { live } });
mount(Offline, { target: document.body, props: { installation, live } });
