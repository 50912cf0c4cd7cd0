import { button, expect, expectAccessible, expectLeft, test, tile } from "./harness.js";
import { expectLink, expectSpoken, message } from "./playing.js";
import { said } from "./said.js";

/** Switches on the marks, which wait behind More. */
async function markEveryMove(page) {
  await button(page, "More").click();
  await page.getByLabel("Mark every move").click();
}

test("the review shows why 4 was bad on 12", async ({ page, open }) => {
  await open("#n=12&moves=4,3,2");
  await button(page, "Review").click();
  await expect(message(page)).toContainText(said("review-mistake", { reply: "6" }));
  await expect(tile(page, 6)).toHaveAccessibleName("6, look here");
  await expect(page.locator("main .button:visible")).toHaveCount(6);
  await button(page, "Watch 6").click();
  await expectLeft(page, [1, 2, 3]);
  await button(page, "Why?").press("Enter");
  await expectSpoken(page, said("sketch-group", { kind: "pair", name: "1", numbers: "2 and 3" }));
  await expect(page.locator(".board-edges line")).toHaveCount(1);
  await button(page, "Previous").click();
  await expectLeft(page, [1, 2, 3, 6]);

  await button(page, "Try again").click();
  await expect(message(page)).toContainText(said("review-seek", { number: "4" }));
  for (const wrong of [6, 3]) {
    await tile(page, wrong).click();
    await expect(tile(page, wrong)).toHaveAccessibleName(`${wrong}, loses`);
    await expectLeft(page, [1, 2, 3, 4, 6, 12]);
  }
  await button(page, "Watch 2").click();
  await expectLink(page, "#page=review&n=12&moves=4,3,2&at=0&line=3,2&better=on");
  await button(page, "Try again").click();
  await tile(page, 12).click();
  await expect(button(page, "Play on from here")).toBeVisible();

  await button(page, "Back to the game").click();
  await expectLink(page, "#n=12&moves=4,3,2");
});

test("a link hides the answer until it is asked for", async ({ page, open }) => {
  await open("#page=review&n=12&moves=4,3,2&at=1&ask=on");
  await expect(button(page, "Show the answer")).toBeVisible();
  await page.reload();
  await button(page, "More").click();
  await expect(page.locator(".move")).toHaveCount(3);
  await button(page, "Done").click();
  await expect(page.locator(".tile-pointer, .verdict-words")).toHaveCount(0);
  await expect(button(page, "Try again")).toBeDisabled();
  await button(page, "Show the answer").press("Enter");
  await expect(button(page, "Watch 6")).toBeFocused();
  await expectLink(page, "#page=review&n=12&moves=4,3,2&at=1");
  await button(page, "More").click();
  await expect(page.locator(".verdict-words")).toHaveText(["Mistake", "Mistake", "Winning move"]);
  await expectAccessible(page);
  await page.locator(".move").last().click();
  await expectLeft(page, [1]);
});

test("analysis marks every move, in a game that is still going on", async ({ page, open }) => {
  await open("#n=12&moves=4&view=lattice");
  await button(page, "Review").click();
  await markEveryMove(page);
  await expect(tile(page, 6)).toHaveAccessibleName("6, wins in 3 moves");
  await expect(tile(page, 2)).toHaveAccessibleName("2, loses in 2 moves");
  await expectAccessible(page);
  await tile(page, 2).click();
  await expect(tile(page, 3)).toHaveAccessibleName("3, wins in 1 move");
  await button(page, "More").click();
  await page.getByRole("link", { name: "Work backwards from here" }).click();
  await expect(page).toHaveURL(/#page=backwards&n=12&moves=4,2/);
});

test("always taking N works on 24, and both winning moves count on 720", async ({ page, open }) => {
  await open("#page=review&n=24&moves=24");
  await expect(message(page)).toContainText(said("review-wins-briefly", { name: "24" }));
  await open("#page=review&n=720&moves=");
  await markEveryMove(page);
  await expect(page.locator("[data-mark=win] .tile-face")).toHaveText(["15", "20"]);
});
