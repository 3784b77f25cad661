import { defineConfig } from '@playwright/test';
import { launchOptions, SOFTWARE_GPU } from './scripts/build/chromium.ts';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'package', testDir: 'tests/package', timeout: 600_000 },
  ],
  timeout: 300_000,
  expect: { timeout: 45_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // A service worker would answer in place of a faulty host. Tests of the offline app allow it.
  use: { launchOptions: launchOptions(SOFTWARE_GPU), serviceWorkers: 'block' },
});
