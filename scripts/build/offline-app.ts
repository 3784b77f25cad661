import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CONDITIONS_FOLDER } from '../../src/engine/conditions.ts';
import { MODEL_FOLDER } from '../../src/engine/manifest.ts';
import { type Part, SHARE_PATH, type SiteFile } from '../../src/offline/protocol.ts';

/** Whatever else the build writes is part of the app, so a new view or worker works offline too. */
function partOf(path: string): Part {
  if (path.includes('webgpu')) return 'gpu';
  if (path.startsWith('assets/runtime-')) return 'runtime';
  if (path.startsWith(CONDITIONS_FOLDER)) return 'app';
  if (path.startsWith('models/') && !path.startsWith(MODEL_FOLDER)) return 'chosen';
  return path.startsWith(MODEL_FOLDER) && !path.endsWith('manifest.json') ? 'model' : 'app';
}

/** The web manifest, and the service worker with a list of the files in `folder` and their hashes. */
export function offlineApp(folder: string): Plugin[] {
  const describe = (path: string): SiteFile => {
    const bytes = readFileSync(join(folder, path));
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    return { path, size: bytes.length, sha256, part: partOf(path) };
  };
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/offline/worker',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['*.*', '{assets,icons,models}/**'],
      globIgnores: [`${MODEL_FOLDER}reference.json`],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      manifestTransforms: [
        (entries) => ({
          manifest: entries.map((entry) => ({ ...entry, file: describe(entry.url) })),
        }),
      ],
    },
    manifest: {
      name: 'Undertone',
      short_name: 'Undertone',
      description: 'See whether English text reads as depressive language, on your own device.',
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: '#27606b',
      background_color: '#f6f4ef',
      icons: (['any', 'maskable'] as const).flatMap((purpose) =>
        [192, 512].map((size) => ({
          src: `icons/${purpose}-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
      // A POST keeps the text out of the address.
      share_target: {
        action: SHARE_PATH,
        method: 'POST',
        enctype: 'multipart/form-data',
        params: { title: 'title', text: 'text' },
      },
    },
  });
}
