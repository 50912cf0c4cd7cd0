// Text from a spreadsheet, in the page's one-line boxes.

import { expect, expectLeft, test } from "./harness.js";
import { said } from "./said.js";

const COLUMN = "6\r\n120\r\n720\r\n";

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

for (const [way, put] of [
  ["pasted", paste],
  ["put in by a phone's keyboard", (page, text) => page.keyboard.insertText(text)],
]) {
  test(`a column that is ${way} stays three numbers`, async ({ page, open }) => {
    await open();
    await page.getByRole("textbox", { name: said("home-box-label") }).focus();
    await put(page, COLUMN);
    await expect(page.locator(":focus")).toHaveValue("6, 120, 720");
    await page.keyboard.press("Enter");
    await expectLeft(page, [1, 6, 120, 720]);
  });
}

test("a column with a heading is pasted into the list of divisors", async ({ page, open }) => {
  await open("#n=720");
  await page.getByRole("textbox", { name: said("listing-box-label") }).focus();
  await paste(page, "Divisors of 720\n6\n120\n");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/list=6,120$/);
});
