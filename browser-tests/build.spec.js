// Build a board: no board is lost, and a challenge's settings stay in the challenge.

import { button, expect, expectLeft, PHONE, test, tile } from "./harness.js";
import { link } from "./learning.js";
import { said } from "./said.js";

const add = (page) => button(page, said("build-add")).click();

async function comeThroughExplore(page) {
  await link(page, said("explore-title")).click();
  await link(page, said("build-title")).click();
}

test("neither Back to an older page nor a friend's link overwrites a board", async ({
  page,
  open,
}) => {
  await open("#page=build");
  await add(page);
  await expectLeft(page, [1, 2, 3, 5]);
  await comeThroughExplore(page);
  await add(page);
  await expectLeft(page, [1, 2, 3, 5, 7]);
  await page.evaluate(() => history.go(-2));
  await expectLeft(page, [1, 2, 3, 5]);
  await comeThroughExplore(page);
  await expectLeft(page, [1, 2, 3, 5, 7]);

  await open("#page=build&numbers=1,2,4");
  await add(page);
  await expectLeft(page, [1, 2, 3, 4]);
  await comeThroughExplore(page);
  await page.getByText(said("build-my-boards")).click();
  await link(page, "1, 2, 3, 5, 7").click();
  await expectLeft(page, [1, 2, 3, 5, 7]);
});

test("a challenge leads back to the builder, and leaves the tab's settings alone", async ({
  page,
  open,
}) => {
  await open("#page=build&numbers=1,2,3&undo=off");
  await button(page, said("build-challenge")).click();
  await expect(page).toHaveURL(/page=share.*first=computer/);
  await page.locator("main").getByRole("link", { name: /^Back/ }).click();
  await expect(button(page, said("build-add"))).toBeVisible();
  await expectLeft(page, [1, 2, 3]);
  await expect(page).toHaveURL(/undo=off/);
  await expect(page.locator("a:is([href*=opponent], [href*=hints], [href*=first])")).toHaveCount(0);
  await link(page, said("explore-title")).click();
  await expect(page).toHaveURL(/#page=explore&undo=off$/);
});

test("typed numbers choose tiles and add them, and a new tile comes into view", async ({
  page,
  open,
}) => {
  await page.setViewportSize(PHONE);
  await open("#page=build&numbers=1,2,3,5,7,11,13,17,19,23,29,31,37,41,43,47,53,59,61,67");
  await tile(page, 67).waitFor();
  await page.keyboard.type("2 and 3\n");
  await expect(page.locator(".tile[data-mark] .tile-face")).toHaveText(["2", "3"]);
  await page.keyboard.type("71\n");
  await expect(tile(page, 71)).toBeInViewport({ ratio: 0.9 });
  await expect(tile(page, 2)).not.toBeInViewport();
  await page.keyboard.type("2\n");
  await add(page);
  await expect(tile(page, 4)).toBeInViewport({ ratio: 0.9 });
});

test("a board that the last release kept opens with its Undo, and is built on", async ({
  page,
  open,
}) => {
  await open("#page=about");
  const places = "page=build&numbers=1%2C2%2C3%2C6&before=1%2C2%2C3";
  await page.evaluate((text) => localStorage.setItem("divisor-nim.places", text), places);
  await open("#page=build");
  await expectLeft(page, [1, 2, 3, 6]);
  await add(page);
  await expectLeft(page, [1, 2, 3, 5, 6]);
  await expect(page.getByText(said("build-my-boards"))).toBeHidden();
  for (const _ of [5, 6]) await button(page, said("lesson-undo")).click();
  await expectLeft(page, [1, 2, 3]);
});
