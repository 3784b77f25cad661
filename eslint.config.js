import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports point one way: app and cli, then files and engine, then analysis. */
const forbid = (folder, others) => ({
  files: [`src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: others }] },
});

export default defineConfig(
  { ignores: ['dist', '.cache', '.venv', 'test-results', 'tests/package/consumer'] },
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  { files: ['**/*.js'], extends: [ts.configs.disableTypeChecked] },
  forbid('analysis', ['../*', 'node:*']),
  forbid('engine', [
    '../app/*',
    '../cli/*',
    '../embed/*',
    '../files/*',
    '../library/*',
    '../offline/*',
  ]),
  forbid('library', ['../app/*', '../embed/*', '../offline/*']),
  forbid('offline', ['**/app/*', '**/cli/*', '**/embed/*']),
  forbid('files', ['../app/*', '../cli/*', '../engine/*']),
);
