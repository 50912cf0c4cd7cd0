// In the lessons nothing is lost, and the leader's settings hold.

import { button, expect, expectLeft, test, tile } from "./harness.js";
import { conjecture, goTo, link, message, rows, solveByHints } from "./learning.js";
import { said } from "./said.js";

const SLOT = "divisor-nim/saved/0";
const VERSION_1 = JSON.stringify({
  version: 1,
  done: ["puzzle/72", "strategy/mirror"],
  conjectures: ["24", "36", "54"].map((n, at) => ({ n, take: n, edits: 1, order: at + 1 })),
});

test("old conjectures open, and keep their results and their way back", async ({ page, open }) => {
  const checked = page.locator(".checked");
  await open("#page=explore");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SLOT, VERSION_1]);
  await open("#page=conjectures");
  await button(page, "Check all").click();
  await expect(checked).toHaveCount(3);
  await link(page, "36").click();
  await tile(page, 36).waitFor();
  await page.goBack();
  await expect(checked).toHaveText(["Wins", "Does not win", "Wins"]);

  await button(page, "Remove 24 on 24").dblclick({ delay: 120 });
  await expect(rows(page)).toHaveText(["36", "54"]);
  await button(page, "Clear").click();
  await expect(rows(page)).toHaveCount(0);
  await page.reload();
  await button(page, "Put back 2 rows").click();
  await button(page, "Put back 24 on 24").click();
  await expect(rows(page)).toHaveText(["24", "36", "54"]);
  await expect(checked).toHaveText(["Wins", "Does not win", "Wins"]);

  await page.getByLabel("N", { exact: true }).fill("12");
  await page.getByLabel("Winning move").fill("4");
  await button(page, "Add").dblclick({ delay: 120 });
  await expect(message(page)).toHaveText(said("conjectures-added", { take: 4, n: 12 }));
  await open("#page=strategies");
  await expect(link(page, "Square boards")).toContainText("Done: Make two arms");
});

test("winning every board of a step is remembered", async ({ page, open }) => {
  await open("#page=strategies&stage=one-prime");
  await tile(page, 2).click();
  await button(page, "16, won").waitFor();
  await link(page, "All steps").click();
  await expect(link(page, "One prime")).toContainText("You won on 16. Try 27, 625");
  await link(page, "One prime").click();
  await tile(page, 3).click();
  await button(page, "Now try 625").click();
  await tile(page, 5).click();
  await button(page, "625, won").waitFor();
  await open("#page=strategies");
  await expect(link(page, "One prime")).toContainText("Done: you won on 16, 27 and 625");
});

test("a game in Strategies that is started again can be got back", async ({ page, open }) => {
  await open("#page=strategies&stage=mirror&n=36&moves=36,6");
  await button(page, "Try again").click();
  await expectLeft(page, [1, 2, 3, 4, 6, 9, 12, 18, 36]);
  await page.reload();
  await page.locator(".way-back").click();
  await expectLeft(page, [1, 2, 3, 4, 9]);
  // A game on 36 is never offered on the screen for 100, where a win would count for 100.
  await button(page, "100").click();
  await tile(page, 100).waitFor();
  await expect(page.locator(".way-back")).toBeHidden();
});

test("a puzzle on any board is solved, and gets a shelf", async ({ page, open }) => {
  await open("#page=puzzles");
  for (const board of ["20", "1, 2, 3, 5"]) {
    await goTo(page, board);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Puzzle ${board}`);
    await solveByHints(page);
    await link(page, "All puzzles").click();
    await page.getByRole("button", { name: "Your own" }).click();
    await expect(link(page, `Your own ${board}, solved`)).toBeVisible();
  }
});

test("undo and redo in Puzzles and Same game? survive a reload", async ({ page, open }) => {
  for (const [address, value] of [
    ["#page=puzzles&puzzle=12", 12],
    ["#page=same&n=12&view=grid&chocolate=on", 4],
  ]) {
    const board = page.locator(".board").first();
    await open(address);
    await tile(board, value).click();
    await expect(message(page)).toContainText(/Keep going|same move/);
    const left = await board.locator(".tile:not(.gone) .tile-face").allTextContents();
    await button(page, "Undo").click();
    await expectLeft(board, [1, 2, 3, 4, 6, 12]);
    await page.reload();
    await button(page, "Redo").click();
    await expectLeft(board, left);
  }
  await expect(page.getByRole("switch", { name: "Chocolate" })).toBeChecked();
});

test("Go with the same number wipes nothing", async ({ page, open }) => {
  for (const [address, work, count] of [
    ["backwards&n=12&labelled=0,1,2", "[data-label]", 3],
    ["class-list&n=12&step=2", ".chip:not(.gap)", 4],
    ["class-list&n=12&by=taps&tapped=3", ".chip", 2],
    ["same&n=12&moves=4", ".tile.taken", 4],
  ]) {
    await open(`#page=${address}`);
    await expect(page.locator(work)).toHaveCount(count);
    await goTo(page, "2^2*3");
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    await page.reload();
    await expect(page.locator(work)).toHaveCount(count);
  }
});

test("the atlas keeps its rows, its scroll and its pictures", async ({ page, open }) => {
  await open("#page=atlas&show=numbers");
  await button(page, "Show more").click();
  const far = page.getByRole("link", { name: "90", exact: true });
  await far.scrollIntoViewIfNeeded();
  const scroll = await page.evaluate(() => scrollY);
  await far.click();
  await tile(page, 90).waitFor();
  await page.goBack();
  await expect(rows(page)).toHaveCount(100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scroll);

  await button(page, "Two primes").click();
  await expect(page.getByText("The bottom left square is 1.")).toBeVisible();
  await link(page, "4×3").first().click();
  await expect(message(page)).toContainText(said("atlas-take", { n: 72, moves: 12 }));
  await expect(link(page, "4×3").first()).toBeVisible();
});

test("every link out of a lesson keeps the settings", async ({ page, open }) => {
  for (const [address, last] of [
    ["explore", "Atlas"],
    ["puzzles&shelf=whole", "Whole boards 720"],
    ["puzzles&puzzle=6&played=6,2,3", "All puzzles"],
    ["strategies", "Three primes"],
    ["strategies&stage=mirror", "Show the idea"],
    ["strategies&stage=mirror&idea=9", "Next step"],
    ["class-list&n=12&step=9", "Play on 12"],
    ["atlas&show=numbers", "50"],
    ["atlas&show=pictures", "4×3"],
  ]) {
    await open(`#page=${address}&hints=off&undo=off&view=lattice`);
    await link(page, last).first().waitFor();
    const links = await page.locator("main a").evaluateAll((all) => all.map((each) => each.hash));
    const keeps = (hash) =>
      ["hints=off", "undo=off", "view=lattice"].every((s) => hash.includes(s));
    expect(links.filter((hash) => !keeps(hash))).toEqual([]);
  }
});

test("Next puzzle keeps the view, and a double click presses nothing", async ({ page, open }) => {
  await open("#page=puzzles&puzzle=4&played=2&undo=off");
  await button(page, "Grid").click();
  await expect(page.locator(".board")).toHaveAttribute("data-view", "grid");
  await link(page, "Next puzzle").dblclick({ delay: 200 });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Puzzle 36");
  await expect(page.locator(".board")).toHaveAttribute("data-view", "grid");
  await expect(button(page, "Undo")).toBeHidden();
  await expect(page.locator(".tile.taken")).toHaveCount(0);
  await expect(message(page)).toHaveAttribute("data-tone", "plain");
});

test("the lessons follow the mirrored rule, or say that they do not", async ({ page, open }) => {
  await open("#page=puzzles&puzzle=4&rule=mirrored");
  await tile(page, 2).click();
  await expect(message(page)).toContainText(said("puzzle-solved", { poison: 4 }));
  for (const address of ["atlas", "conjectures", "strategies"]) {
    await open(`#page=${address}&rule=mirrored`);
    await expect(page.getByText("The mirrored rule is on.")).toBeVisible();
  }
  await open("#page=strategies&stage=mirror&n=36&moves=36,6&rule=mirrored");
  await expectLeft(page, [1, 2, 3, 4, 9]);
  await expect(page.getByText("Here the rule is not mirrored.")).toBeVisible();
});

test("a child lists 24 by tapping, and a reload keeps the taps", async ({ page, open }) => {
  await open("#page=class-list&by=taps");
  for (const number of ["1", "12", "5", "3"]) await button(page, number).click();
  await expect(button(page, "5, not a divisor")).toBeVisible();
  await button(page, "I have them all").click();
  await expect(message(page)).toContainText("Not yet");
  await page.reload();
  await button(page, "4").click();
  await expect(page.locator(".chip")).toHaveText(["1", "2", "3", "4", "6", "8", "12", "24"]);
  await button(page, "I have them all").click();
  await link(page, "Play").click();
  await tile(page, 24).waitFor();
});

test("a refused conjecture is given back to be corrected", async ({ page, open }) => {
  await open("#page=conjectures");
  await conjecture(page, "12", "5");
  await expect(message(page)).toHaveAttribute("data-tone", "bad");
  await expect(page.getByLabel("Winning move")).toHaveValue("5");
});
