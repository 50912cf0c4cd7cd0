// The main path, in Firefox and in WebKit, on both forms of the page.

import { expect } from "@playwright/test";
import { OFFLINE_FILE, serve } from "../harness.js";
import { test } from "./page.js";

const forms = { served: serve, offline: async () => ({ url: OFFLINE_FILE, stop() {} }) };

for (const [form, start] of Object.entries(forms)) {
  test.describe(form, () => {
    let host;
    test.beforeAll(async () => {
      host = await start();
    });
    test.afterAll(() => host.stop());

    test("list, play and review 12, with a reload in each step", async ({ page }) => {
      await page.open(host.url);
      await page.typeLine(/number/i, "2^2*3");
      await page.typeLine(/^Divisors to add/, "1 12 2x6");
      await page.expectInLink("list=1,12,2,6");
      await page.reload();
      await page.typeLine(/^Divisors to add/, "3, 4");
      await page.button(/^4\b/);
      await page.press(/^We have them all/);
      await page.press(/^Play$/);

      await page.expectText("Player 1’s turn");
      await page.press(/^4\b/);
      await page.button(/^12, crossed out by Player 1/);
      await page.reload();
      await page.expectText("Player 2’s turn");
      await page.press(/^3\b/);
      await page.expectInLink("moves=4,3");
      await page.press(/^2\b/);
      await page.expectText("Player 1 wins");

      await page.press(/^Review/);
      await page.expectText("took 4. That was a mistake");
      await page.reload();
      await page.expectText("took 4. That was a mistake");
    });

    test("the computer finds the one winning reply, on a board that fits", async ({ page }) => {
      await page.open(`${host.url}#n=12&moves=&opponent=perfect`);
      const boxes = [];
      for (const value of [1, 2, 3, 4, 6, 12])
        boxes.push(await (await page.button(new RegExp(`^${value}\\b`))).getRect());
      const [width, height] = await page.driver.executeScript(() => [innerWidth, innerHeight]);
      expect(await page.text()).not.toContain("too old");
      expect(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size).toBe(6);
      for (const box of boxes) {
        expect(Math.min(box.width, box.height)).toBeGreaterThan(44);
        expect(box.x + box.width <= width && box.y + box.height <= height).toBe(true);
      }
      await page.press(/^4\b/);
      await page.expectInLink("moves=4,6");
    });
  });
}
