import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { embedScript } from './scripts/build/embed-script.ts';
import { offlineApp } from './scripts/build/offline-app.ts';
import { runtimeShards } from './scripts/build/runtime-shards.ts';
import { CONTENT_SECURITY_POLICY } from './src/cli/policy.ts';

const FOLDER = 'dist/app';
const shards = runtimeShards();

/** In the page itself, so that it holds on a host that sends no headers. */
const policy: Plugin = {
  name: 'content-security-policy',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />\n    <title>`,
    ),
};

export default defineConfig({
  base: './',
  plugins: [
    svelte({ configFile: false }),
    shards.prune,
    shards.files,
    policy,
    embedScript,
    offlineApp(FOLDER),
  ],
  worker: { format: 'es', plugins: () => [shards.listing] },
  build: {
    outDir: FOLDER,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ['index.html', 'embed.html'] },
  },
});
