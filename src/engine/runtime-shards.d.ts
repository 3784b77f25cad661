/** Made by scripts/build/runtime-shards.ts: each backend's WASM binary, in pieces. */
declare module 'virtual:runtime-shards' {
  const shards: Record<import('./backend.ts').Backend, import('./manifest.ts').StoredFile[]>;
  export default shards;
}
