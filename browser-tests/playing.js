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
  await expect(page.locator("[aria-live]").first()).toContainText(words);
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

export const OLD_PROJECTOR = { width: 1024, height: 768 };

/** Where every tile is, once the board has been drawn. */
export async function tilePlaces(page) {
  await expect(page.locator(".tile").first()).toBeVisible();
  return page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll(".tile")]
      .map((each) => getComputedStyle(each).translate)
      .concat(document.querySelector(".board").getBoundingClientRect().top + scrollY);
  });
}

/** A double click as slow as a child's: the screen has answered the first before the second. */
export async function slowDoubleClick(page, control, answered) {
  const box = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const place = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left" };
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    // The stamps are given, so that a slow machine still makes it a double click.
    const timestamp = start + 0.3 * (clickCount - 1);
    for (const type of ["mousePressed", "mouseReleased"]) {
      await devtools.send("Input.dispatchMouseEvent", { type, clickCount, timestamp, ...place });
    }
    await answered();
  }
}
