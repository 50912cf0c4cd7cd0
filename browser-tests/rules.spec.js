// Test a rule: building, keeping and sharing a rule.

import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
  tile,
} from "./harness.js";
import { link, message, rows } from "./learning.js";
import { addLine, expectFirstFailure, result, take, when } from "./ruling.js";
import { said } from "./said.js";

const RULES = "#page=conjectures&show=rule";

test("a rule and its test travel in the link, and a draft gives nothing away", async ({
  page,
  open,
}) => {
  await open(RULES);
  await addLine(page, "is a prime power", "its smallest prime");
  await expect(page).toHaveURL(/smallest-prime/);
  await page.reload();
  await expect(take(page, 1)).toHaveValue("smallest-prime");
  await expect(result(page)).toBeHidden();
  await expectFirstFailure(page, 36);
  await expect(rows(page)).toHaveText(["36"]);

  await expect(page).toHaveURL(/test=/);
  const { hash } = new URL(page.url());
  await page.evaluate(() => localStorage.clear());
  await open(hash);
  await expect(result(page)).toContainText("first fails at 36.");
  await expect(rows(page)).toHaveCount(0);
  await button(page, "Keep this rule").click();
  await expect(rows(page)).toHaveText(["36"]);
  await when(page, 1).selectOption("prime");
  await expect(result(page)).toContainText(said("rules-changed"));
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
  await button(page, said("lesson-undo")).click();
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
  await expect(result(page)).toContainText(said("rules-no-line", { n: 2 }));
  await expect(page.getByRole("link", { name: /^Try taking/ })).toHaveCount(0);

  await open(`${RULES}&test=square:prod`);
  await expect(page.locator(".notice")).toContainText('"square:prod" is not a line of a rule.');
  await expect(when(page, 1)).toHaveValue("else");
  await expect(message(page)).toContainText(said("rules-invitation"));
});

test("on a projector the letters work from a menu too", async ({ page, open }) => {
  await open(RULES);
  await button(page, "Projector").click();
  await button(page, "Add a line").click();
  await expect(when(page, 1)).toBeFocused();
  await page.keyboard.press("t");
  await expect(result(page)).toContainText("first fails at 4.");
});

test("a rule that only ties is there after its game, whose settings stay in that game", async ({
  page,
  open,
}) => {
  await open(`${RULES}&draft=prime-power:smallest-prime,else:n`);
  await expectFirstFailure(page, 36);
  await addLine(page, said("when-prime"), said("take-largest"));
  await button(page, said("rules-test")).click();
  await expect(result(page).getByRole("listitem")).toHaveCount(3);
  await expect(rows(page)).toHaveCount(1);

  for (const wayBack of [
    () =>
      page
        .locator("#masthead")
        .getByRole("link", { name: said("conjectures-title") })
        .click(),
    async () => {
      await link(page, said("explore-title")).click();
      await link(page, said("conjectures-title")).click();
      await link(page, said("rules-title")).click();
    },
  ]) {
    await link(page, said("rules-play", { n: "36" })).click();
    await expect(page).toHaveURL(/n=36&.*opponent=perfect/);
    await wayBack();
    await expect(take(page, 1)).toHaveValue("largest-prime");
    await expect(page).not.toHaveURL(/opponent/);
    await expect(page.locator("a[href*=opponent]:not(.rule-result a)")).toHaveCount(0);
  }
});

test("on a phone a shape is typed, and what is said stays in sight", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open(`${RULES}&draft=${"prime:n,".repeat(7)}else:n`);
  await expect(when(page, 7).locator("option")).toHaveCount(11);
  await when(page, 7).selectOption({ label: said("when-same-shape") });
  const box = page.getByLabel(said("rules-shape-box", { line: 7 }));
  await box.fill("108");
  await box.press("Enter");
  await expect(box).toHaveValue("72");
  await take(page, 7).selectOption("like-12");
  await button(page, said("rules-remove-line", { line: 8 })).click();
  await expect(message(page)).toHaveText(said("rules-line-removed", { line: 8 }));
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(300);
  await expect(message(page)).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(page);
});

test("each mended rule beats the score, and its first failure can be played", async ({
  page,
  open,
}) => {
  const score = page.getByRole("heading", { name: /^Score to beat/ });
  await open("#page=conjectures");
  await link(page, "Test a rule").click();
  await expect(result(page)).toBeHidden();
  await expectFirstFailure(page, 4);
  await expect(score).toHaveText(said("rules-to-beat", { score: 4 }));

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
  await addLine(page, 72, "what 12 is on 72");
  await expectFirstFailure(page, 144);
  await expect(score).toHaveText(said("rules-to-beat", { score: 144 }));

  await page.reload();
  await expect(rows(page)).toHaveText(["144", "72", "36", "4"]);
});
