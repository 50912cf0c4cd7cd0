// What every spec shares: both forms of the page, and the checks that every screen must pass.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import axeCore from "axe-core";

export { expect };

const BINARY = fileURLToPath(new URL("../target/debug/divisor-nim", import.meta.url));
export const OFFLINE_FILE = new URL("../dist/divisor-nim.html", import.meta.url).href;

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1366, height: 768 };
export const PROJECTOR = { width: 1920, height: 1080 };

/** Starts the server on loopback, on a free port unless one is given. */
export async function serve(port = "0") {
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(BINARY, ["serve", "--port", port, "--no-open"], { stdio });
  const exit = once(server, "exit");
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), exit]);
  const url = String(line).match(/http:\/\/\S+/)?.[0];
  if (!url) throw new Error(`The server printed no address: ${line}`);
  async function stop() {
    server.kill();
    await exit;
  }
  return { url: new URL(url).href, stop };
}

export const test = base.extend({
  /** The address of the page, without a link. */
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use, { project }) => {
      if (project.name === "offline") return use(OFFLINE_FILE);
      const server = await serve();
      await use(server.url);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** Opens a link such as "#n=12". A script error or a broken security policy fails the test. */
  open: async ({ page, address }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(async (link = "") => {
      await page.goto("about:blank");
      await page.goto(address + link);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    });
    expect(faults).toEqual([]);
  },
});

/** The button of a divisor, in a page or in a part of one. */
export function tile(scope, value) {
  return scope.locator(`button.tile[data-value="${value}"]`);
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

/** Waits until exactly these divisors are still in play. */
export async function expectLeft(scope, values) {
  await expect(scope.locator(".tile:not(.gone) .tile-face")).toHaveText(values.map(String));
}

/** Runs axe on the screen as it stands: every rule in light, and contrast again in dark. */
export async function expectAccessible(page) {
  // Loading axe costs more than running it, so it is loaded once for each document.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${axeCore.source}; 0`);
  const colours = { runOnly: ["color-contrast", "link-in-text-block"] };
  for (const [colorScheme, rules] of Object.entries({ dark: colours, light: {} })) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (rules) => {
      const { violations } = await axe.run({ resultTypes: ["violations"], ...rules });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, rules);
    expect(found, colorScheme).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page) {
  const spare = () => document.documentElement.clientWidth - document.documentElement.scrollWidth;
  expect(await page.evaluate(spare)).toBe(0);
}
