// The fourth week's hour: is there a rule for every N?

import { button, expect, expectAccessible, test, tile } from "./harness.js";
import { link, message, rows } from "./learning.js";
import { addLine, expectFirstFailure, result } from "./ruling.js";

const score = (page) => page.getByRole("heading", { name: /^Score to beat/ });

test("the class writes rules, and plays the number where each first fails", async ({
  page,
  open,
}) => {
  await open("#page=explore");
  await link(page, "Our conjectures").click();
  await link(page, "Test a rule").click();
  await expect(result(page)).toBeHidden();
  await expectAccessible(page);
  await expectFirstFailure(page, 4);
  await expect(score(page)).toHaveText("Score to beat: 4");

  await link(page, "Try taking 4").click();
  await expect(tile(page, 2)).toHaveClass(/taken/);
  await page.goBack();
  await addLine(page, "is a prime power", "its smallest prime");
  await expectFirstFailure(page, 36);

  await link(page, "Play 36").click();
  await tile(page, 6).click();
  await expect(page.locator(".tile.taken")).toHaveCount(2);
  await page.goBack();
  await addLine(page, "is a square", "the product of its primes");
  await expectFirstFailure(page, 72);
  await addLine(page, "has the shape of 72", "what 12 is on 72");
  await expectFirstFailure(page, 144);
  await expect(score(page)).toHaveText("Score to beat: 144");

  await page.reload();
  await expect(rows(page)).toHaveText(["144", "72", "36", "4"]);
  await expectAccessible(page);
});

test("the class learns the rule for 30, 60 and 120, and hears what nobody knows", async ({
  page,
  open,
}) => {
  await open("#page=strategies&stage=three-primes");
  await link(page, "Show the idea").click();
  await expect(message(page)).toContainText("four rows");
  await expectAccessible(page);
  while (!(await link(page, "Next step").isVisible())) await page.keyboard.press("ArrowRight");
  await link(page, "Next step").click();
  await link(page, "Show the idea").click();
  for (const words of ["On 360", "On 720"]) {
    await expect(message(page)).toContainText(words);
    await button(page, "Next").press("Enter");
  }
  await expect(message(page)).toContainText("open problem");
  await expectAccessible(page);

  for (const n of [30, 60, 120]) {
    await open(`#n=${n}&moves=`);
    await button(page, "Hint").press("Enter");
    await expect(message(page)).toContainText("You can win");
    await button(page, "Hint").press("Enter");
    await expect(message(page)).toContainText(`Take ${n}.`);
  }
});
