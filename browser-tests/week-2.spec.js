// The second week's hour: how do you find a winning move?

import { button, expect, expectAccessible, test, tile } from "./harness.js";
import { goTo, link, message, solveByHints } from "./learning.js";

const labelled = (page) => page.locator(".node[data-label]");

/** Plays for both sides, and waits for each move to show. */
async function play(page, values) {
  await expect(page.locator(".tile.taken")).toHaveCount(0);
  for (const value of values) {
    await tile(page, value).click();
    await expect(tile(page, value)).toHaveClass(/taken/);
  }
}

test("the class works backwards on 12, 30 and 36", async ({ page, open }) => {
  await open("#page=explore");
  await expectAccessible(page);
  await link(page, "Work backwards").click();
  const losing = ["1", "1, 2, 3", "1, 2, 3, 4, 6"];
  for (let count = 1; count <= 9; count += 1) {
    const chosen = page.locator(".node[aria-pressed=true]:not([data-label])");
    const [left] = (await chosen.getAttribute("aria-label")).split(":");
    await button(page, losing.includes(left) ? "Losing" : "Winning").click();
    await expect(labelled(page)).toHaveCount(count);
    if (count < 9) await button(page, "Next").click();
  }
  await page.reload();
  await expect(message(page)).toContainText("Every position has its label!");
  await expectAccessible(page);

  for (const [n, move] of [
    ["30", "30"],
    ["36", "6"],
  ]) {
    await goTo(page, n);
    await expect(page.locator(".node")).toHaveCount(19);
    await expect(labelled(page)).toHaveCount(0);
    for (let count = 0; count < 19; count += 1) await button(page, "Show one").press("Enter");
    await expect(labelled(page)).toHaveCount(19);
    await expect(message(page)).toContainText(`Take ${move}, and the other player gets a losing`);
  }
  await button(page, "Losing ones").click();
  await expect(page.locator(".gallery li")).toHaveCount(5);
  await expectAccessible(page);
});

test("the class solves puzzles, then plays a tournament", async ({ page, open }) => {
  await open("#page=puzzles");
  await link(page, "Warm-up 1").first().click();
  await solveByHints(page);
  await expectAccessible(page);
  await link(page, "Next puzzle").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Warm-up 2");

  await open("#n=12&moves=&hints=off&undo=off");
  const wins = page.getByRole("img", { name: "Games won" });
  const score = () => wins.evaluateAll((all) => all.map((each) => each.ariaLabel));
  await play(page, [12, 4, 6, 2, 3]);
  await button(page, "Rematch").click();
  await play(page, [4, 6, 2, 3]);
  await expect.poll(score).toEqual(["Games won: 2", "Games won: 0"]);
  await button(page, "Rematch").click();
  await play(page, [2, 3]);
  await page.reload();
  await expect.poll(score).toEqual(["Games won: 2", "Games won: 1"]);
  await expectAccessible(page);
});
