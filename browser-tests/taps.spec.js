// Taps and clicks land where they were aimed, and act once.

import { button, expect, expectNoSidewaysScroll, PHONE, test, tile } from "./harness.js";
import { expectLink, expectTurn, message, slowDoubleClick, tilePlaces } from "./playing.js";
import { said } from "./said.js";

const SHORT_PHONE = { width: 375, height: 553 };
const SIDEWAYS = { width: 640, height: 360 };

async function expectInView(page, names) {
  for (const name of names) await expect(button(page, name)).toBeInViewport({ ratio: 0.98 });
  await expect(message(page)).toBeInViewport({ ratio: 0.98 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expectNoSidewaysScroll(page);
}

for (const size of [PHONE, SHORT_PHONE, SIDEWAYS]) {
  test.describe(`at ${size.width}x${size.height}`, () => {
    test.use({ viewport: size, hasTouch: true, isMobile: true });

    test("no hint moves a tile, and no message pushes a control away", async ({ page, open }) => {
      await open("#n=30&moves=");
      await expectTurn(page, "Player 1’s turn");
      const places = await tilePlaces(page);
      await button(page, "Hint").tap();
      await expect(message(page)).toContainText("Ask again");
      await page.waitForTimeout(350);
      await button(page, "Hint").tap();
      await expect(message(page)).toContainText("Take 30");
      const hidden = (line) => line.scrollHeight - line.clientHeight;
      expect(await message(page).evaluate(hidden)).toBeLessThanOrEqual(1);
      await expectInView(page, ["Undo", "Hint", "New game", "Grid"]);
      for (const move of [30, 2, 3, 5]) {
        await tile(page, move).tap();
        await expect(message(page)).toContainText(said("preview-tap-again"));
        expect(await tilePlaces(page)).toEqual(places);
        await tile(page, move).tap();
        await expect(message(page)).toContainText(`took ${move}`);
        await expect.poll(() => tilePlaces(page)).toEqual(places);
      }
      await expectInView(page, ["Rematch", "Next: 36", "Review"]);

      await button(page, "Review").tap();
      await expect(message(page)).toContainText("Move 1");
      const reviewed = await tilePlaces(page);
      await button(page, "Next").tap();
      await expect(message(page)).toContainText("Move 2");
      await tile(page, 15).tap();
      await expect(message(page)).toContainText(said("preview-tap-again"));
      await tile(page, 15).tap();
      await expect(message(page)).toContainText("Trying");
      expect(await tilePlaces(page)).toEqual(reviewed);
      await expectInView(page, ["Previous", "Next", "Try again", "Back to the game"]);
    });
  });
}

test("a double click acts once", async ({ page, open }) => {
  await open("#n=12&list=1,2,3,4,6");
  const list = (hash) => () => expectLink(page, hash);
  await slowDoubleClick(page, button(page, "3, remove"), list("#n=12&list=1,2,4,6"));
  await page.getByLabel("Divisors to add").fill("12");
  await slowDoubleClick(page, button(page, "Add"), list("#n=12&list=1,2,4,6,12"));
  await expect(message(page)).not.toContainText("first");
  await expect(page.getByLabel("Divisors to add")).toBeFocused();
  await slowDoubleClick(page, button(page, "Skip the list"), () => expectTurn(page, /turn/));
  await slowDoubleClick(page, button(page, "Hint"), () =>
    expect(message(page)).toContainText("Ask again"),
  );
  await slowDoubleClick(page, tile(page, 4), () => expect(message(page)).toContainText("took 4"));
  await tile(page, 3).click();
  await expectLink(page, "#n=12&moves=4,3");

  // A button that is pressed again and again hears every click.
  await button(page, "Undo").dblclick();
  await expectLink(page, "#n=12&moves=");
});

test("a long list of divisors scrolls to both its ends on a phone", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  const divisors = [...Array(5041).keys()].filter((each) => 5040 % each === 0);
  await open(`#n=5040&list=${divisors}`);
  const chips = page.locator(".entries .chip");
  await expect(chips).toHaveCount(60);
  for (const chip of [chips.first(), chips.last()]) {
    await chip.scrollIntoViewIfNeeded();
    await expect(chip).toBeInViewport({ ratio: 0.98 });
  }
});
