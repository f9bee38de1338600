import { defineConfig } from '@playwright/test';
import { SHORT_LIVED } from './support/app';

// The tests run in Electron's Node, but the programs that they start must open windows.
delete process.env.ELECTRON_RUN_AS_NODE;

export default defineConfig({
  outputDir: '../test-results',
  tsconfig: 'tsconfig.json',
  projects: [
    // The journeys run against both editions. Short tests come last, so both workers end together.
    { name: 'e2e', testMatch: '{e2e,journeys}/*.spec.ts' },
    { name: 'web', testMatch: '{web,journeys}/*.spec.ts', fullyParallel: true },
    ...['shipped', 'screenshots'].map((name) => ({ name, testDir: name, workers: 1 })),
  ],
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.FACEDOWN_CHROMIUM, args: [SHORT_LIVED] },
  },
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
});
