// What the specs about playing a game have in common.

import { expect } from "./harness.js";

export function message(page) {
  return page.locator(".message").first();
}

export async function expectTurn(page, words) {
  await expect(page.locator(".seat.lit")).toHaveText(words);
}

export async function expectLink(page, hash) {
  await expect.poll(() => new URL(page.url()).hash).toBe(hash);
}

export async function expectSpoken(page, words) {
  await expect(page.locator("[aria-live]")).toContainText(words);
}

/** Presses Tab until the control with this name has the focus, and then Enter. */
export async function tabTo(page, name) {
  const control = page.getByRole("button", { name, exact: true });
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 40; presses += 1) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
  await page.keyboard.press("Enter");
}

export async function typeLine(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}
