import { mount } from 'svelte';
import { BACKENDS } from '../engine/backend.ts';
import App from './App.svelte';
import { LiveAnalysis } from './result/live-analysis.svelte.ts';

const asked = new URLSearchParams(location.search).get('backend');
const live = new LiveAnalysis({
  base: new URL('.', document.baseURI),
  backend: BACKENDS.find((backend) => backend === asked),
});
live.load();

const target = document.querySelector('main')!;
target.replaceChildren();
mount(App, { target, props: { live } });
