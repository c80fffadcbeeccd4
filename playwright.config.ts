import { defineConfig } from "@playwright/test";

// Both suites drive the built app, so `npm run build` comes first.
export default defineConfig({
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  projects: [
    { name: "browser", testDir: "test/e2e", use: { viewport: { width: 1280, height: 800 } } },
    { name: "desktop", testDir: "test/desktop" },
  ],
});
