import { defineConfig } from "@playwright/test";
import { browserPath, pageUrl } from "./browsers.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  fullyParallel: true,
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
