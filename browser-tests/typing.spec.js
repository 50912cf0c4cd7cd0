// What is typed at a board is shown, can be edited, and acts only on Enter.

import { expect, expectAccessible, expectLeft, test } from "./harness.js";
import { expectLink, expectTurn, message, typeLine } from "./playing.js";
import { said } from "./said.js";

const box = (page) => page.getByRole("textbox", { name: "Type a move" });

async function start(page, n) {
  await page.evaluate((hash) => location.assign(hash), `#n=${n}&moves=`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Playing on ${n}`);
  await expectTurn(page, "Player 1’s turn");
}

/** Sends a key as another keyboard layout would. */
async function pressOnLayout(page, key, code) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
  await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
}

test("a move has no time limit, and is shown and previewed meanwhile", async ({ page, open }) => {
  await open("#n=12&moves=");
  await expectTurn(page, "Player 1’s turn");
  await page.keyboard.type("1");
  await expect(message(page)).toContainText(said("preview-poison", { number: 1 }));
  await page.waitForTimeout(1700);
  await page.keyboard.type("2");
  await expect(box(page)).toHaveValue("12");
  await expect(box(page)).toHaveCSS("opacity", "1");
  await expect(page.locator(".tile.doomed")).toHaveText(["12"]);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expectLink(page, "#n=12&moves=12");
});

test("a preview outlives a new layout, and a key may come before the board @served", async ({
  page,
  open,
}) => {
  let letThrough;
  const typed = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/api/page/diagram", (route) => typed.then(() => route.continue()));
  await open("#n=12&moves=");
  await page.keyboard.type("4");
  letThrough();
  const doomed = page.locator(".tile.doomed");
  await expect(doomed).toHaveText(["4", "12"]);
  const rows = () =>
    page.locator(".board").evaluate(({ style }) => style.getPropertyValue("--rows"));
  const wide = await rows();
  await page.setViewportSize({ width: 360, height: 900 });
  await expect.poll(rows).not.toBe(wide);
  await expect(doomed).toHaveText(["4", "12"]);
  await expect(message(page)).toContainText("12");
});

test("moves go through the one parser, and can be corrected", async ({ page, open }) => {
  await open();
  for (const [n, keys, move] of [
    [72, ["37", "Backspace", "6"], 36],
    [2000, ["1 000"], 1000],
    [3000, ["1,000"], 1000],
    [72, ["3x4"], 12],
    [144, ["2^3"], 8],
  ]) {
    await start(page, n);
    for (const each of keys) await page.keyboard[each === "Backspace" ? "press" : "type"](each);
    await page.keyboard.press("Enter");
    await expectLink(page, `#n=${n}&moves=${move}`);
  }
});

test("a move that was rubbed out, dropped or refused is not made", async ({ page, open }) => {
  await open("#n=12&moves=");
  await expectTurn(page, "Player 1’s turn");
  for (const key of ["4", "Backspace", "Enter", "4", "Escape", "Enter"])
    await page.keyboard.press(key);
  await page.getByRole("heading").focus();
  await typeLine(page, "-4");
  await expect(message(page)).toContainText('"-4"');
  await typeLine(page, "15");
  await expect(message(page)).toContainText("15 is not a divisor of 12");
  await page.keyboard.press("Enter");
  for (const move of ["6", "4", "3"]) await typeLine(page, move);
  await expectLink(page, "#n=12&moves=6,4,3");
  // A key that is held down undoes one move, not the game.
  await page.keyboard.down("Control");
  for (const _ of [1, 2, 3]) await page.keyboard.down("z");
  await page.keyboard.up("Control");
  await expectLeft(page, [1, 2, 3]);
  await page.keyboard.type("1");
  await page.getByRole("button", { name: "Grid" }).click();
  await expectLink(page, "#n=12&moves=6,4&view=grid");
  await expect(box(page)).toHaveValue("1");
});

test("digits of other scripts count, and letters work on a Russian layout", async ({
  page,
  open,
}) => {
  await open("#n=12&moves=");
  await expectTurn(page, "Player 1’s turn");
  await page.getByRole("button", { name: "Projector" }).click();
  await pressOnLayout(page, "٤", "Digit4");
  await page.keyboard.press("Enter");
  await expectLink(page, "#n=12&moves=4");
  await pressOnLayout(page, "п", "KeyG");
  await pressOnLayout(page, "г", "KeyU");
  await expectLink(page, "#n=12&moves=&view=grid");
  await expect(box(page)).toHaveValue("");
});

test("a huge number is written one way, and can be typed that way", async ({ page, open }) => {
  await open("#n=2^70*3&moves=");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(message(page)).toContainText("You can win");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(message(page)).toContainText("Take 2⁷⁰·3.");
  await typeLine(page, "2^70*3");
  await expect(message(page)).toHaveText("Player 1 took 2⁷⁰·3.");
  await page.getByRole("button", { name: "Review" }).click();
  await expect(message(page)).toContainText("Move 1");
  await expect(page.locator("main")).not.toContainText("3541774862152233910272");
});
