import { button, expect, expectNoSidewaysScroll, PHONE, PROJECTOR, test } from "./harness.js";
import { expectLink, expectTurn, OLD_PROJECTOR } from "./playing.js";

test.use({ viewport: OLD_PROJECTOR });
test.beforeEach(({ page }) =>
  page.addInitScript(
    () => location.protocol === "about:" || localStorage.setItem("divisor-nim.projector", "on"),
  ),
);

/** Runs in the page: the controls, other than numbers, that no letter of their own presses. */
function withoutLetters() {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll("a[href], button, summary, [role=switch]")].filter(
    (each) =>
      each.checkVisibility({ visibilityProperty: true }) && !each.matches(".tile, .chip, .move"),
  );
  const letters = controls.map((each) => each.closest("[data-key]")?.dataset.key);
  const isWrong = (_, index) => !letters[index] || letters.indexOf(letters[index]) !== index;
  return controls.filter(isWrong).map((each) => each.outerHTML);
}

test("every control of a game has its own letter, and all of it is larger", async ({
  page,
  open,
}) => {
  for (const [link, last] of [
    ["#n=12&list=5&opponent=easy", "5, not a divisor, remove"],
    ["#n=12&moves=4,3,2", "Rematch"],
    ["#page=review&n=12&moves=4,3,2", "Watch 6"],
    ["#page=share&n=12&moves=4&opponent=easy&rule=mirrored", "Perfect"],
    ["#page=setup&n=12&moves=4", "All on"],
    ["#n=2^1000", "Ask the solver"],
    ["#opponent=easy", "Back to your game on 12"],
  ]) {
    await open(link);
    for (const folded of await page.locator("summary").all()) await folded.click();
    await expect(button(page, last)).toBeVisible();
    expect(await page.evaluate(withoutLetters), link).toEqual([]);
    await expectNoSidewaysScroll(page);
  }
  await page.keyboard.press("o");
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await page.evaluate(withoutLetters)).toEqual([]);
  const size = await page.locator("body").evaluate((body) => getComputedStyle(body).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThan(20);
});

test("letters work from an empty box, and the game code is whole and large", async ({
  page,
  open,
}) => {
  await open();
  await page.keyboard.press("c");
  await expect(button(page, "Perfect")).toBeVisible();
  await page.keyboard.press("f");
  await page.keyboard.type("360\n");
  await expect(page.getByLabel("Divisors to add")).toBeFocused();
  await page.keyboard.press("k");
  await expectTurn(page, "Your turn");

  await open("#n=360&moves=18,8,45,60&opponent=perfect&seed=1234&hints=off&undo=off&view=lattice");
  await expectTurn(page, "Your turn");
  const code = new URL(page.url()).hash;
  await page.keyboard.press("s");
  await expectLink(page, code.replace("#", "#page=share&"));
  const box = page.getByRole("textbox", { name: "Game code" });
  await expect(box).toHaveText(code);
  await expect(box).toBeInViewport({ ratio: 1 });
  const [size, hidden] = await box.evaluate((each) => [
    Number.parseFloat(getComputedStyle(each).fontSize),
    each.scrollHeight - each.clientHeight + each.scrollWidth - each.clientWidth,
  ]);
  expect(size).toBeGreaterThan(24);
  expect(hidden).toBeLessThanOrEqual(1);
});

/** Runs in the page: the words of a text that are split between two lines. */
function brokenWords(box) {
  const pieces = [...box.childNodes].filter((node) => node instanceof Text);
  return pieces.flatMap((piece) =>
    [...piece.data.matchAll(/[\w=]+/g)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(piece, index);
      range.setEnd(piece, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? [word] : [];
    }),
  );
}

test("a class sees the QR code and the game code whole, with no scrolling", async ({
  page,
  open,
}) => {
  const settings = "opponent=perfect&first=computer&hints=off&undo=off";
  const code = page.getByRole("textbox", { name: "Game code" });
  for (const link of [`#page=share&${settings}`, `#page=share&n=360&moves=18,8&${settings}`]) {
    await open(link);
    await page.getByText("Set a public address", { exact: true }).click();
    await page.getByLabel("Public address").fill("example.org/club/nim.html");
    for (const size of [OLD_PROJECTOR, PROJECTOR]) {
      await page.setViewportSize(size);
      for (const _mode of ["projector", "ordinary"]) {
        await page.evaluate(() => scrollTo(0, 0));
        await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
        await expect(code).toBeInViewport({ ratio: 1 });
        expect(await code.evaluate(brokenWords)).toEqual([]);
        await page.evaluate(() => document.documentElement.classList.toggle("projector"));
      }
    }
  }
  await page.setViewportSize(PHONE);
  expect(await code.evaluate(brokenWords)).toEqual([]);
  await expectNoSidewaysScroll(page);
});
