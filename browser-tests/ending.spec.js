// The end of a game, and the players' names.

import { button, expect, expectAccessible, expectLeft, PHONE, test, tile } from "./harness.js";
import { expectTurn, tilePlaces, typeLine } from "./playing.js";
import { said } from "./said.js";

test("a win is cheered, and leaves three choices with the rest behind More", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open("#n=12&moves=4,3");
  const places = await tilePlaces(page);
  await tile(page, 2).click();
  await expect(page.locator(".shower")).toBeAttached();
  const choices = page.locator(".talk, .controls").getByRole("button");
  await expect(choices).toHaveText(["Rematch", "Next: 18", "Review", "More"]);
  expect(await tilePlaces(page)).toEqual(places);

  await page.reload();
  await expectTurn(page, "Player 1 wins");
  await expect(page.locator(".shower")).toHaveCount(0);
  await button(page, "More").click();
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(button(page, "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectLeft(page, [1, 2]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await tile(page, 2).click();
  await expectTurn(page, "Player 1 wins");
  await expect(page.locator(".shower")).toHaveCount(0);
  await expectAccessible(page);
});

test("the longest names are whole on a phone, and apart", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open("#n=12&moves=4,3");
  await button(page, "Options").click();
  await page.getByRole("textbox", { name: "Player 1" }).fill("W".repeat(16));
  await page.getByRole("textbox", { name: "Player 2" }).fill("Maximiliano José");
  await button(page, "Done").click();
  await tile(page, 2).click();
  await expectTurn(page, /wins/);
  const [first, second] = await page.locator(".seat").evaluateAll((seats) =>
    seats.map((seat) => {
      const { left, right } = seat.getBoundingClientRect();
      const words = seat.querySelector("span");
      const spill = Math.max(
        words.offsetHeight - seat.clientHeight,
        words.scrollWidth - words.clientWidth,
      );
      return { left, right, spill };
    }),
  );
  expect([first.spill, second.spill]).toEqual([0, 0]);
  expect(second.left - first.right).toBeGreaterThan(8);
  expect(second.right).toBeLessThanOrEqual(PHONE.width);
});

test("a slip that takes 1 can be undone at once", async ({ page, open }) => {
  await open("#n=12&moves=4");
  await typeLine(page, "1");
  const choices = page.locator(".controls").getByRole("button");
  await expect(choices).toHaveText(["Rematch", "Undo", "Review", "More"]);
  await button(page, "Undo").click();
  await expectLeft(page, [1, 2, 3, 6]);
  await expect(page.locator("h1")).toBeFocused();
});

test("Back from a rematch shows the game, and not a review of it", async ({ page, open }) => {
  await open("#n=12&moves=4,3,2");
  await button(page, "Review").click();
  await button(page, "Back to the game").click();
  await button(page, "Rematch").click();
  await expectLeft(page, [1, 2, 3, 4, 6, 12]);
  await typeLine(page, "2");
  await expectLeft(page, [1, 3]);
  const drawn = await page.locator("h1").elementHandle();
  await page.goBack();
  await drawn.waitForElementState("hidden");
  await expect(page.locator("h1")).toHaveText(said("play-title", { n: 12 }));
  await expectLeft(page, [1, 3]);
});
