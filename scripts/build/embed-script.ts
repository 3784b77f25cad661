import { build, type Plugin, type Rolldown } from 'vite';

/** Builds embed.js apart, as a classic script: a module from another origin would need CORS headers. */
export const embedScript: Plugin = {
  name: 'embed-script',
  async generateBundle() {
    const [{ output }] = (await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      build: {
        write: false,
        lib: { entry: 'src/embed/element.ts', formats: ['iife'], name: 'undertone' },
      },
    })) as [Rolldown.RolldownOutput];
    this.emitFile({ type: 'asset', fileName: 'embed.js', source: output[0].code });
  },
};
