// The gallery of losing positions. Club's tests prove what is in it.

import { button, expect, expectNoSidewaysScroll, PHONE, test } from "./harness.js";
import { expectTurn } from "./playing.js";

test("a losing position is played by the computer, with a way back", async ({ page, open }) => {
  await open("#page=backwards&n=12&show=losing");
  await expect(page.locator(".gallery .lengths")).toHaveText(["1, 0", "2, 1", "3, 2"]);
  await page.getByRole("link", { name: /^3, 2/ }).click();
  await expect(page).toHaveURL(/numbers=1,2,3,4,6&moves=\d&opponent=perfect&first=computer/);
  await expectTurn(page, "Your turn");
  await page.getByRole("link", { name: /^Back to/ }).click();
  await expect(page.locator(".gallery li")).toHaveCount(3);
  await expect(page).not.toHaveURL(/opponent/);
});

test("the whole gallery is copied as a table, with or without a clipboard", async ({
  page,
  open,
}) => {
  await page.setViewportSize(PHONE);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("#page=backwards&n=2^19*3^2");
  await button(page, "Copy as a table").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("\n2\t1\t0\t[1, 2, 3]\n");
  const table = await copied();
  expect(table.split("\n").length).toBeGreaterThan(await page.locator(".gallery li").count());
  await expectNoSidewaysScroll(page);

  await page.evaluate(async () => {
    await navigator.clipboard.writeText("");
    navigator.clipboard.writeText = undefined;
  });
  await button(page, "Copy as a table").click();
  await expect.poll(async () => (await copied()).trim()).toBe(table.trim());
});
