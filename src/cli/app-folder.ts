import { fileURLToPath } from 'node:url';

/** The built page with its model, seen from dist/cli. */
export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../app/', import.meta.url));
