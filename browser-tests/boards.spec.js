// Build a board, and Why "nim"?

import {
  button,
  expect,
  expectAccessible,
  expectLeft,
  expectNoSidewaysScroll,
  PHONE,
  test,
  tile,
} from "./harness.js";
import { expectTurn, message } from "./playing.js";
import { said } from "./said.js";

const link = (page, name) => page.getByRole("link", { name });
const heapSizes = (page) => page.locator(".heaps .size");

/** Waits for the board as well as the words, since each tap is answered by the rules. */
async function choose(page, ...values) {
  for (const value of values) {
    await tile(page, value).click();
    await expect(tile(page, value)).toHaveAccessibleName(/chosen$/);
  }
}

/** Bouton's move on the prime powers that are left. */
async function balancingMove(page) {
  const left = (await page.locator(".tile:not(.gone) .tile-face").allTextContents()).map(Number);
  const heaps = [2, 3, 5, 7].map((prime) => left.filter((value) => value % prime === 0));
  const odd = heaps.reduce((sum, heap) => sum ^ heap.length, 0);
  return heaps.map((heap) => heap[heap.length ^ odd]).find(Boolean);
}

test("a student builds a board, meets posets, and challenges a friend", async ({ page, open }) => {
  await open("#page=explore");
  await link(page, "Build a board").click();
  await choose(page, 2, 3);
  await expect(message(page)).toHaveText(said("build-will-sit", { on: "2 and 3" }));
  await expectAccessible(page);
  await button(page, "Add a tile").click();
  await expectLeft(page, [1, 2, 3, 6]);
  await choose(page, 2, 3);
  await button(page, "Add a tile").click();
  await expect(message(page)).toContainText("So 6 became 12, and the new tile is 18.");
  await expectLeft(page, [1, 2, 3, 12, 18]);

  await link(page, "What is a poset?").click();
  for (let turn = 0; turn < 2; turn += 1) await button(page, "Next").click();
  await expect(message(page)).toContainText(said("poset-3"));
  await expectAccessible(page);
  await link(page, "My board").click();
  await expectLeft(page, [1, 2, 3, 12, 18]);

  // The second player wins on this board, so the friend is given that side.
  await button(page, "Challenge").click();
  await link(page, "Open it").click();
  await expect(page).toHaveURL(/#numbers=1,2,3,12,18&moves=\d+&opponent=perfect&first=computer/);
  await expectTurn(page, "Your turn");
});

test("the class finds Nim inside 1, 2, 4, 8, 3, 9, 5, and then the rule", async ({
  page,
  open,
}) => {
  await open("#page=explore");
  await link(page, "Why “nim”?").click();
  await button(page, "2").and(page.locator(".segmented button")).click();
  await expectLeft(page, [1, 2, 3, 4, 5, 8, 9]);
  await expect(page.locator("main")).not.toContainText(/Balanced|one heap/);
  await button(page, "Heaps").click();
  await expect(heapSizes(page)).toHaveText(["3", "2", "1"]);
  await expectAccessible(page);

  await button(page, "It starts").click();
  const lit = page.locator(".seat.lit");
  for (let made = 1; !(await lit.textContent()).includes("win"); made += 2) {
    await expect(page.locator(".tile.taken")).toHaveCount(made);
    await expectTurn(page, "Your turn");
    await tile(page, await balancingMove(page)).click();
    // The computer's turn may be too short to see, so wait for its reply or for the end.
    const replied = page.locator(".tile.taken").nth(made + 1);
    await expect(replied.or(page.locator(".seat.won"))).toBeVisible();
  }
  await expect(lit).toHaveText("You win");
  await expect(button(page, "Next board")).toBeVisible();

  await link(page, "The rule").click();
  for (let turn = 0; turn < 4; turn += 1) await button(page, "Next").click();
  await expect(heapSizes(page)).toHaveText(["1", "2", "1"]);
  await expect(page.locator(".heaps tfoot td")).toHaveText(["✗no", "✓yes"]);
  await expectAccessible(page);
  for (let turn = 0; turn < 4; turn += 1) await button(page, "Next").click();
  await link(page, "Use it on any board").click();

  await page.getByRole("textbox", { name: "Board" }).fill("72");
  await button(page, "Go").click();
  await expect(heapSizes(page)).toHaveCount(1);
  await tile(page, 6).click();
  await button(page, "Balance").click();
  await expect(heapSizes(page)).toHaveText(["3", "2"]);
  await expect(page.locator(".heaps-remark")).toContainText("a bundle of 1 is left over");
  await page.reload();
  await expect(heapSizes(page)).toHaveText(["3", "2"]);
  await expectAccessible(page);
});

test("a built board survives a reload, and so does the way back", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open("#page=build&numbers=1,2,4,6");
  await choose(page, 2);
  await button(page, "Remove").click();
  await expectLeft(page, [1, 4, 6]);
  await button(page, "1 to 12").click();
  await choose(page, 12);
  await expectNoSidewaysScroll(page);
  await page.reload();
  await expect(message(page)).toHaveText(said("build-will-sit", { on: 12 }));
  await button(page, "Undo").click();
  await expectLeft(page, [1, 4, 6]);
  await button(page, "Play").click();
  await expectTurn(page, "Player 1’s turn");
  await page.goBack();
  await button(page, "Undo").click();
  await expectLeft(page, [1, 2, 4, 6]);

  await open("#page=build&numbers=1..99");
  await expect(page.locator("#notices")).toContainText(said("build-too-many-tiles", { most: 24 }));
  await expectLeft(page, [1, 2, 3]);
});

test("the way back returns to a game on another of the Nim boards", async ({ page, open }) => {
  await open("#page=nim&numbers=1,2,3,4,5,8,9&moves=4,3&seed=1");
  await button(page, "1").click();
  await expectLeft(page, [1, 2, 3, 4, 8, 9]);
  await page.locator(".way-back").click();
  await expect(button(page, "2").first()).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expectLeft(page, [1, 2, 5]);
});

test("the keyboard keeps its tile when a built board gains one", async ({ page, open }) => {
  await open("#page=build&numbers=1,2,3&on=2");
  await button(page, "Projector").click();
  await tile(page, 3).focus();
  await page.keyboard.press("n");
  await expectLeft(page, [1, 2, 3, 4]);
  await expect(tile(page, 3)).toBeFocused();
});
