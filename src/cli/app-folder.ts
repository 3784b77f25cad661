import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MODEL_FOLDER } from '../engine/manifest.ts';

/** The built page with its model, seen from dist/cli. */
export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../app/', import.meta.url));
export const MODEL_PATH = join(APP_FOLDER, MODEL_FOLDER);
