// Why "nim"? keeps the game that is being played, and shows all of a board's parts.

import {
  button,
  expect,
  expectLeft,
  expectNoSidewaysScroll,
  PHONE,
  test,
  tile,
} from "./harness.js";
import { link } from "./learning.js";

test("the latest game waits behind the rule, and a won board is ticked", async ({ page, open }) => {
  await open("#page=nim&numbers=1,2,3,4,5,8,9&moves=2,9,5,3&seed=1");
  await button(page, "It starts").click();
  await expect(page.locator(".tile.taken")).toHaveCount(1);
  await expect(page.locator(".board-field")).not.toHaveClass(/frozen/);
  await page.locator("button.tile:not(.gone, .poison)").last().click();
  await expect(page.locator(".tile.taken")).toHaveCount(3);
  const left = await page.locator(".tile:not(.gone) .tile-face").allTextContents();
  await link(page, "The rule").click();
  await link(page, "Play Nim").click();
  await expect(button(page, "It starts")).toHaveAttribute("aria-pressed", "true");
  await expectLeft(page, left);

  await open("#page=nim&numbers=1,2,3,4,8,9&moves=8,4,9,2");
  await tile(page, 3).click();
  await button(page, "Next board").click();
  await expect(button(page, "2").first()).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "1, won")).toBeVisible();
});

test("on a phone, no part of 1..20 is cut off", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  for (const show of ["heaps", "balance"]) {
    await open(`#page=nim&any=1&n=1..20&show=${show}`);
    await expect(page.locator(".heaps tbody tr")).toHaveCount(5);
    const hidden = (box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ];
    expect(await page.locator(".heaps").evaluate(hidden)).toEqual([0, 0]);
    expect(await page.locator(".board-room").evaluate(hidden)).toEqual([0, 0]);
    const remark = await page.locator(".heaps-remark").boundingBox();
    const dock = await page.locator(".dock").boundingBox();
    expect(remark.y + remark.height).toBeLessThanOrEqual(dock.y);
    await expectNoSidewaysScroll(page);
  }
});
