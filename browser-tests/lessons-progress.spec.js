// The lessons show where the student is, and the atlas what it lacks.

import { button, expect, expectAccessible, test, tile } from "./harness.js";
import { goTo, link, message, rows, solveByHints } from "./learning.js";
import { said } from "./said.js";

const explore = (page) => page.getByRole("banner").getByRole("link", { name: "Explore" }).click();

test("Explore and Puzzles lead on from a solved puzzle", async ({ page, open }) => {
  await open("#page=puzzles&puzzle=easy/1");
  await solveByHints(page);
  await expect(page.locator(".trail [data-done][data-here]")).toHaveCount(1);
  await explore(page);
  await expect(link(page, "Puzzles")).toContainText(said("explore-puzzles", { count: 1, all: 65 }));
  await expect(page.locator(".cover:has(.tile, svg, i, .chip)")).toHaveCount(9);
  await link(page, "Puzzles").click();
  await expect(page.locator(".shelves a:visible")).toHaveCount(12);
  await link(page, "Solve it").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Easy 2");
});

test("labels are kept for each board, and a link's own lose none", async ({ page, open }) => {
  const labelled = page.locator(".graph [data-label]");
  await open("#page=backwards&n=12&labelled=0,1");
  await button(page, "Show one").click();
  await expect(labelled).toHaveCount(3);
  await goTo(page, "30");
  await expect(labelled).toHaveCount(0);
  await button(page, "Show one").click();
  await expect(labelled).toHaveCount(1);
  await explore(page);
  await expect(link(page, "Work backwards")).toContainText(
    said("explore-labelled", { count: 1, all: 19 }),
  );
  await link(page, "Work backwards").click();
  await expect(labelled).toHaveCount(1);
  await goTo(page, "12");
  await expect(labelled).toHaveCount(3);
  await open("#page=backwards&n=12&labelled=0");
  await expect(labelled).toHaveCount(1);
  await button(page, "Put back").click();
  await expect(labelled).toHaveCount(3);
});

test("Square boards opens as a square, and leaves the next screen a list", async ({
  page,
  open,
}) => {
  await open("#page=strategies&stage=mirror");
  await expect(page.locator(".board")).toHaveAttribute("data-view", "grid");
  await link(page, "All steps").click();
  await link(page, "A second prime").click();
  await tile(page, 12).waitFor();
  await expect(page.locator(".board")).toHaveAttribute("data-view", "list");
});

test("the atlas names its missing numbers, and gives no move for one", async ({ page, open }) => {
  await open("#page=atlas&show=missing");
  const lists = page.locator(".gaps td");
  await expect(page.locator(".coverage .missing")).not.toHaveCount(0);
  await expect(lists).toHaveCount(await page.locator(".coverage .missing").count());
  const numbers = (await lists.allTextContents()).flatMap((list) => list.split(", "));
  await expect(page.locator(".extent")).toContainText(
    `up to ${(numbers[0] - 1).toLocaleString("en")}.`,
  );
  await expect(page.locator(".extent")).toContainText(
    `${numbers.length.toLocaleString("en")} numbers are`,
  );
  await expectAccessible(page);
  await page.getByLabel("Any number").fill(numbers[0]);
  await button(page, "Look up").click();
  await expect(message(page)).toContainText(said("atlas-unknown"));
  await expect(page.getByRole("table", { name: "Answer" })).toContainText(said("atlas-unsolved"));
});

test("Show more hands the focus to the first new row", async ({ page, open }) => {
  await open("#page=atlas&show=numbers");
  await button(page, "Show more").press("Enter");
  await expect(rows(page)).toHaveCount(100);
  await expect(page.getByRole("link", { name: "52", exact: true })).toBeFocused();
});

test("work done in Spanish is there in English, under the same link", async ({ page, open }) => {
  await open("#page=puzzles&lang=es");
  await link(page, "Resuélvelo").click();
  await tile(page, 6).click();
  await expect(message(page)).toContainText(said("puzzle-right", { value: 6 }, "es"));
  await page.locator("button.tile:not(.gone, .poison)").click();
  await expect(page.locator(".trail [data-done]")).toHaveCount(1);
  expect(page.url()).toContain("puzzle=warm-up");
  await open("#page=puzzles&lang=en");
  await expect(link(page, "Warm-up 1, solved")).toBeVisible();
});
