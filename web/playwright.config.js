import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { browserPath, pageUrl } from "./browsers.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  fullyParallel: true,
  // A test mostly waits for the browser, so even two cores are best used by two.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  // Generous, so that a slow machine fails no test. Speed is the benchmark's business.
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: pageUrl,
    locale: "en-US",
    viewport: { width: 1366, height: 768 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: browserPath("chromium") },
  },
});
