import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { runtimeShards } from './scripts/build/runtime-shards.ts';
import { CONTENT_SECURITY_POLICY } from './src/cli/policy.ts';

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
  plugins: [svelte({ configFile: false }), shards.files, policy],
  worker: { format: 'es', plugins: () => [shards.listing] },
  build: { outDir: 'dist/app', assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
