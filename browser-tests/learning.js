// What the specs about the lessons have in common.

import { button, expect, tile } from "./harness.js";

export const message = (page) => page.locator("main .message");
export const rows = (page) => page.getByRole("rowheader");
export const link = (page, name) => page.getByRole("link", { name });

export async function conjecture(page, n, take) {
  await page.getByLabel("N", { exact: true }).fill(n);
  await page.getByLabel("Winning move").fill(take);
  await button(page, "Add").click();
}

/** Types into a lesson's box for a number, and presses Go. */
export async function goTo(page, text) {
  await page.locator(".title-bar input").fill(text);
  await button(page, "Go").click();
}

/** Plays the open puzzle to its end by taking what the last hint names. */
export async function solveByHints(page) {
  const played = () => page.locator(".tile.taken").count();
  await tile(page, 1).waitFor();
  while (!(await link(page, "Next puzzle").isVisible())) {
    for (const _ of ["nudge", "answer"]) await button(page, "Hint").press("Enter");
    await expect(message(page)).toHaveText(/^Take /);
    const [value] = (await message(page).textContent()).match(/(?<=^Take )\d+/);
    const before = await played();
    await page.keyboard.type(`${value}\n`);
    await expect.poll(played).toBeGreaterThan(before);
    await expect(message(page)).toContainText(/Keep going|Solved/);
  }
}
