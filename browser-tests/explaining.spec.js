// Hints drawn on the board. Club's tests prove that the pictures are true; these, that they are seen.

import {
  button,
  expect,
  expectAccessible,
  expectLeft,
  PHONE,
  PROJECTOR,
  test,
  tile,
} from "./harness.js";
import {
  expectLink,
  expectSpoken,
  message,
  OLD_PROJECTOR,
  tilePlaces,
  typeLine,
} from "./playing.js";
import { said } from "./said.js";

/** Runs in the page: the tiles that lie inside each outline. */
function outlined() {
  const tiles = [...document.querySelectorAll(".tile")];
  return [...document.querySelectorAll(".board-layer")].map((outline) => {
    const { left, right, top, bottom } = outline.getBoundingClientRect();
    const inside = tiles.filter((each) => {
      const box = each.getBoundingClientRect();
      return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
    });
    return inside.map((each) => Number(each.dataset.value));
  });
}

/** Presses a control by keyboard, and waits for the message to change. */
async function press(page, control) {
  const before = await message(page).textContent();
  await control.press("Enter");
  await expect(message(page)).not.toHaveText(before);
}

async function askForTheMove(page) {
  await expect(message(page)).not.toBeEmpty();
  for (const _ of ["nudge", "move"]) await press(page, button(page, "Hint"));
}

test("Why? moves the tiles into two rows, plays an example, and changes no game", async ({
  page,
  open,
}) => {
  await open("#n=12&moves=");
  await askForTheMove(page);
  const places = await tilePlaces(page);
  await press(page, button(page, "Why?"));
  await expect
    .poll(() => page.evaluate(outlined))
    .toEqual([
      [1, 2, 4],
      [3, 6],
    ]);
  await expectSpoken(page, said("sketch-group", { kind: "row", name: "2", numbers: "3 and 6" }));
  await expectAccessible(page);
  for (const _ of ["move", "answer"]) await press(page, button(page, "Go on"));
  await expectLeft(page, [1, 2, 3]);
  await expect.poll(() => page.evaluate(outlined)).toEqual([[1, 2], [3]]);
  await tile(page, 2).dblclick({ force: true, delay: 100 });
  await expectLeft(page, [1, 2, 3, 4, 6, 12]);
  expect(await tilePlaces(page)).toEqual(places);

  await press(page, button(page, "Why?"));
  await page.keyboard.press("Escape");
  await expect(tile(page, 12)).toHaveAccessibleName("12, wins");
  await press(page, button(page, "Why?"));
  await typeLine(page, "12");
  await expectLink(page, "#n=12&moves=12");
  await expect(page.locator(".board-layer")).toHaveCount(0);
});

for (const viewport of [PHONE, OLD_PROJECTOR, PROJECTOR]) {
  test(`at ${viewport.width}x${viewport.height} a hint moves no tile and shrinks no type`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize(viewport);
    // Spanish is the longer language, and four rows have the longest captions.
    await open("#n=30&moves=&lang=es");
    if (viewport !== PHONE) await page.locator("[data-key=p]").click();
    const type = () =>
      message(page).evaluate(async (line) => {
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        const { fontSize } = getComputedStyle(line.firstChild);
        return [fontSize, line.offsetHeight, line.scrollHeight > line.clientHeight + 1];
      });
    await expect(message(page)).not.toBeEmpty();
    const full = await message(page).evaluate((line) => [
      getComputedStyle(line).fontSize,
      line.offsetHeight,
      false,
    ]);
    const places = await tilePlaces(page);
    for (const _ of ["nudge", "move"]) {
      await press(page, button(page, "Pista"));
      expect(await type()).toEqual(full);
      expect(await tilePlaces(page)).toEqual(places);
    }
    for (let slide = 0; slide <= 6; slide += 1) {
      await press(page, page.locator(".why"));
      expect(await type()).toEqual(full);
    }
    expect(await tilePlaces(page)).toEqual(places);
  });
}

test("Tab passes over the losing tile, and the arrows reach it", async ({ page, open }) => {
  for (const [link, first, key, losing] of [
    ["#n=12&moves=", 2, "Home", 1],
    ["#n=12&moves=&rule=mirrored", 1, "End", 12],
  ]) {
    await open(link);
    await expect(tile(page, losing)).toHaveAttribute("tabindex", "-1");
    await page.getByRole("heading", { level: 1 }).press("Tab");
    await expect(tile(page, first)).toBeFocused();
    await page.keyboard.press(key);
    await expect(tile(page, losing)).toBeFocused();
  }
});
