import { defineConfig } from '@playwright/test';
import { launchOptions, SOFTWARE_GPU } from './scripts/build/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 45_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: launchOptions(SOFTWARE_GPU) },
});
