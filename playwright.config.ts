import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser';

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // The app itself uses every core.
  workers: 1,
  reporter: 'list',
  use: { launchOptions, locale: 'en-US', serviceWorkers: 'block', viewport: { width: 1280, height: 800 } },
});
