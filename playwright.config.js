import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser to test in. With none found, Playwright uses the one that it installs. */
function chromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.DIVISOR_NIM_CHROMIUM || paths.find((path) => existsSync(path));
}

export default defineConfig({
  testDir: "browser-tests",
  forbidOnly: true,
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: chromium() },
  },
  // The same specs run against both forms of the page, but for those named after one of them.
  projects: [
    { name: "served", testIgnore: "offline*" },
    { name: "offline", testIgnore: "served*" },
  ],
});
