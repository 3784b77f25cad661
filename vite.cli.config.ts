import { defineConfig } from 'vite';

/** All that runs in Node. Each entry is written as `dist/cli/<its key>.js`, with chunks beside it. */
const input = {
  main: 'src/cli/main.ts',
  library: 'src/library/node.ts',
  thread: 'src/engine/thread.ts',
  'classifier-thread': 'src/engine/classifier/thread.ts',
};

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/cli',
    assetsDir: '.',
    target: 'node20',
    rolldownOptions: { input },
  },
});
