// A lesson's game keeps its settings to itself, and the tab keeps its places and its language.

import { button, expect, expectAccessible, expectLeft, PHONE, test, tile } from "./harness.js";
import { link } from "./learning.js";

const masthead = (page, name) => link(page.getByRole("banner"), name);

test("a challenge changes no setting, and its Back starts no game", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open("#page=build&numbers=1,2,3&undo=off");
  await button(page, "Challenge").click();
  const code = "#numbers=1,2,3&moves=&opponent=perfect&first=computer&hints=off&undo=off";
  await expect(page.getByRole("textbox", { name: "Game code" })).toContainText(code);
  await page.reload();
  await link(page.getByRole("main"), "Back").click();
  await expect(page).toHaveURL(/#page=build&/);

  await button(page, "Challenge").click();
  await link(page, "Open it").click();
  await expect(page.locator(".tile.taken")).toHaveCount(1);
  await expectAccessible(page);
  await expect(masthead(page, "Explore")).toHaveAttribute("href", "#page=explore&undo=off");
  await masthead(page, "Back to Build a board").click();
  await expectLeft(page, [1, 2, 3]);
  await expect(page).not.toHaveURL(/opponent|hints|first|view|from/);
});

test("Print keeps its order, and Back keeps the language", async ({ page, open }) => {
  await open("#page=print&week=3&seed=7&lang=en");
  await masthead(page, "Explore").click();
  await expect(page).toHaveURL(/page=explore/);
  await masthead(page, "Print").click();
  await expect(page).toHaveURL(/#page=print&week=3&seed=7/);
  await page.getByLabel("Language").selectOption("Español");
  await expect(page).toHaveURL(/lang=es/);
  await page.goBack();
  await expect(page).toHaveURL(/#page=explore&lang=es$/);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test("a reload before the server's answer keeps the change of place @served", async ({
  page,
  open,
}) => {
  await open("#page=puzzles&puzzle=12");
  await tile(page, 4).waitFor();
  await page.route("**/api/page/session", (route) => route.abort());
  await Promise.all([page.waitForRequest("**/api/page/session"), button(page, "Grid").click()]);
  await page.reload();
  await page.unroute("**/api/page/session");
  await expect(page.locator(".board")).toHaveAttribute("data-view", "grid");
});
