// The lessons in a frame that allows scripts and nothing else, as a school's site may embed them.

import { readFileSync } from "node:fs";
import { button, expect, OFFLINE_FILE, test, tile } from "./harness.js";
import { conjecture, goTo, link, message, rows } from "./learning.js";

test("the lessons' forms and links work in a sandboxed frame", async ({ page }) => {
  await page.setContent('<iframe sandbox="allow-scripts" width="1200" height="720"></iframe>');
  const source = readFileSync(new URL(OFFLINE_FILE), "utf8");
  await page
    .locator("iframe")
    .evaluate((element, srcdoc) => Object.assign(element, { srcdoc }), source);
  const frame = page.frameLocator("iframe");
  async function explore(name) {
    await link(frame, "Explore").first().click();
    await link(frame, name).click();
  }
  await explore("Our conjectures");
  await conjecture(frame, "36", "6");
  await expect(rows(frame)).toHaveText(["36"]);
  await button(frame, "OK").click();

  await explore("Atlas");
  await frame.getByLabel("Any number").fill("72");
  await button(frame, "Look up").click();
  await expect(message(frame)).toContainText("take 12");

  await explore("Puzzles");
  await goTo(frame, "4");
  await tile(frame, 2).click();
  await expect(message(frame)).toContainText("Solved!");

  await explore("Our conjectures");
  await expect(rows(frame)).toHaveText(["36"]);
});
