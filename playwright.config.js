import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser to test in. With none found, Playwright uses the one that it installs. */
function chromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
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
    // The headless shell would otherwise round each letter to whole pixels, unlike the browser.
    launchOptions: { executablePath: chromium(), args: ["--font-render-hinting=none"] },
  },
  projects: [
    { name: "served", testIgnore: ["offline*", "**/webdriver/*"] },
    // A test that needs a server is in a file named served*, or is tagged @served. One whose
    // answer comes by other code in each form, such as a download, is tagged @both.
    { name: "offline", testIgnore: ["served*", "**/webdriver/*"], grepInvert: /@served/ },
    { name: "firefox", testDir: "browser-tests/webdriver" },
    { name: "webkit", testDir: "browser-tests/webdriver" },
  ],
});
