/** Made by vite.library.config.ts: where the model's and the runtime's files are. */
declare module 'virtual:library-files' {
  const moved: import('../engine/protocol.ts').Moved;
  export default moved;
}
