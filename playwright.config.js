import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./tests/support/chromium.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  fullyParallel: true,
  // One more than the cores, since tests often wait for a timer.
  workers: 3,
  // Limits for a stuck test only: speed is the benchmarks' business.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { ...PHONE, launchOptions, actionTimeout: 20_000, serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } },
});
