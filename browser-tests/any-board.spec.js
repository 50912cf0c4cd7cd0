// A board is any set of numbers.

import { button, expect, expectAccessible, expectLeft, test, tile } from "./harness.js";
import { expectLink, expectTurn, message } from "./playing.js";

test("a range typed on the first screen is a board, with hints and a review", async ({
  page,
  open,
}) => {
  await open("#opponent=perfect&seed=1");
  await page.getByRole("textbox").fill("9 to 2");
  await button(page, "Start").click();
  await expect(page.getByRole("textbox")).toHaveAttribute("aria-invalid", "true");
  await page.getByRole("textbox").fill("2 to 20");
  await expect(page.locator("#echo")).toHaveText("a board of 20 numbers: 1 to 20");
  await button(page, "Start").click();
  await expectLink(page, "#numbers=1..20&moves=&opponent=perfect&seed=1");
  await expect(button(page, "Grid")).toHaveCount(0);
  await button(page, "Lattice").click();
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("win");
  await tile(page, 20).click();
  await expect(page).toHaveURL(/moves=20,\d+&/);
  await expectAccessible(page);
  await button(page, "Review").click();
  await expect(message(page)).toContainText("Move 2, by the computer");
});

test("a position can be set up from a game, and has no past", async ({ page, open }) => {
  await open("#n=36&moves=12&hints=off");
  await button(page, "Options").click();
  await page.getByRole("link", { name: "Set up a position" }).click();
  await expectLeft(page, [1, 2, 3, 4, 6, 9, 18]);
  for (const value of [18, 1, 36, 2]) await tile(page, value).click();
  await expectLeft(page, [1, 3, 4, 6, 9, 36]);
  // It was Player 2's turn in the game.
  await expect(button(page, "Player 2’s turn")).toHaveAttribute("aria-pressed", "true");
  await expect(page).toHaveURL(/off=1,6,7/);
  await page.reload();
  await expectLeft(page, [1, 3, 4, 6, 9, 36]);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Start from here" }).click();
  await expect(page).toHaveURL(/#numbers=1,3,4,6,9,36&moves=&first=2&hints=off/);
  await expectTurn(page, "Player 2’s turn");
  await button(page, "Back to your game on 36").click();
  await expectLink(page, "#n=36&moves=12&hints=off");
});

test("a number that was switched off can be put back after the start", async ({ page, open }) => {
  await open("#page=setup");
  await page.getByLabel("Number", { exact: true }).fill("18");
  await page.keyboard.press("Enter");
  for (const value of [18, 9]) await tile(page, value).click();
  await expectLeft(page, [1, 2, 3, 6]);
  await page.getByRole("link", { name: "Start from here" }).click();
  await expectTurn(page, "Player 1’s turn");
  await button(page, "Options").click();
  await page.getByRole("dialog").getByRole("link", { name: "Set up a position" }).click();
  await tile(page, 9).click();
  await expectLeft(page, [1, 2, 3, 6, 9]);
});

test("a position keeps the mirrored rule, and the turn that was chosen", async ({ page, open }) => {
  await open("#page=setup&n=12&rule=mirrored");
  for (const value of [12, 2]) await tile(page, value).click();
  await button(page, "Player 2’s turn").click();
  await expect(page).toHaveURL(/turn=2/);
  await page.getByRole("link", { name: "Start from here" }).click();
  await expect(page).toHaveURL(/#n=12&moves=2&rule=mirrored/);
  await expectLeft(page, [3, 4, 6, 12]);
  await expectTurn(page, "Player 2’s turn");
});
