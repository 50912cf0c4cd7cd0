// Test a rule: building, keeping and sharing a rule.

import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from "./harness.js";
import { message, rows } from "./learning.js";
import { addLine, expectFirstFailure, result, take, when } from "./ruling.js";

const RULES = "#page=conjectures&show=rule";

test("a rule and its test travel in the link, and a draft gives nothing away", async ({
  page,
  open,
}) => {
  await open(RULES);
  await addLine(page, "is a prime power", "its smallest prime");
  await page.reload();
  await expect(take(page, 1)).toHaveValue("smallest-prime");
  await expect(result(page)).toBeHidden();
  await expectFirstFailure(page, 36);
  await expect(rows(page)).toHaveText(["36"]);

  const { hash } = new URL(page.url());
  await page.evaluate(() => localStorage.clear());
  await open(hash);
  await expect(result(page)).toContainText("first fails at 36.");
  await expect(rows(page)).toHaveCount(0);
  await button(page, "Keep this rule").click();
  await expect(rows(page)).toHaveText(["36"]);
  await when(page, 1).selectOption("prime");
  await expect(result(page)).toContainText("The rule has changed since this test.");
});

test("a removed line and a removed rule come back after a reload", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open(`${RULES}&draft=else:n,shape-72:like-12,equal-powers:product`);
  await expectFirstFailure(page, 4);
  await expect(result(page)).toContainText("Never used");
  await button(page, "Move line 2 up").press("Enter");
  await button(page, "Move line 3 up").press("Enter");
  await expectFirstFailure(page, 144);
  await expect(rows(page)).toHaveText(["144", "4"]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await button(page, "Remove line 1").click();
  await page
    .getByRole("button", { name: /^Remove the rule/ })
    .first()
    .click();
  await expect(rows(page)).toHaveText(["4"]);
  await page.reload();
  await button(page, "Rule before").click();
  await expect(take(page, 1)).toHaveValue("like-12");
  await button(page, "Put back the rule").click();
  await expect(rows(page)).toHaveText(["144", "4"]);
});

test("a place on one shape is dropped with that shape, and a damaged link is explained", async ({
  page,
  open,
}) => {
  await open(`${RULES}&draft=shape-72:like-12`);
  await when(page, 1).selectOption("square");
  await expect(take(page, 1)).toHaveValue("n");
  await button(page, "Test the rule").click();
  await expect(result(page)).toContainText("No line says what to take on 2.");
  await expect(page.getByRole("link", { name: /^Try taking/ })).toHaveCount(0);

  await open(`${RULES}&test=square:prod`);
  await expect(page.locator(".notice")).toContainText('"square:prod" is not a line of a rule.');
  await expect(when(page, 1)).toHaveValue("else");
  await expect(message(page)).toContainText("Build a rule");
});

test("on a projector the letters work from a menu too", async ({ page, open }) => {
  await open(RULES);
  await button(page, "Projector").click();
  await button(page, "Add a line").click();
  await expect(when(page, 1)).toBeFocused();
  await page.keyboard.press("t");
  await expect(result(page)).toContainText("first fails at 4.");
});
