// Run the week, on an old projector and by keyboard alone.

import {
  button,
  expect,
  expectAccessible,
  expectLeft,
  expectNoSidewaysScroll,
  test,
} from "./harness.js";
import { said } from "./said.js";

test.use({ viewport: { width: 1024, height: 768 } });

const bar = (page) => page.getByRole("region", { name: said("lead-title") });
const answer = (page) => bar(page).locator(".step-answer");

/** The screen under each step, with "stop" where the core ends. */
const WEEKS = {
  1: "play class-list conjectures review stop play play play strategies backwards play listing",
  2: "play backwards backwards play stop backwards play play play play",
  3: "play play play play stop build nim play",
  4: "conjectures atlas conjectures atlas stop play play play",
};
/** Axe is slow, and the bar over a screen is the same in every step. */
const audited = new Set();

async function expectStep(page, number, screen) {
  await expect(page).toHaveURL(new RegExp(`page=lead.*&step=${number}(&|$)`));
  await expect(bar(page).locator(".step")).toContainText(new RegExp(`^${number}\\. `));
  await expect(page.locator(`main[data-screen="${screen}"]:not([inert])`)).toBeVisible();
}

async function audit(page, name) {
  if (audited.has(name)) return;
  audited.add(name);
  await page.waitForLoadState("networkidle");
  await expectAccessible(page);
}

/** From Next, where the focus stays, two Shift+Tabs reach Answer. */
async function showAnswer(page) {
  for (const key of ["Shift+Tab", "Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await expect(answer(page)).not.toBeEmpty();
}

for (const [week, screens] of Object.entries(WEEKS)) {
  test(`week ${week} is led from start to end`, async ({ page, open }) => {
    await open(`#page=lead&week=${week}`);
    await expect(button(page, said("lead-start"))).toBeVisible();
    await audit(page, "overview");
    let number = 0;
    for (const screen of screens.split(" ")) {
      // A clicker would first turn the pages of a screen that has some.
      const hasPages = await page.locator("main .pager").count();
      if (hasPages) await button(bar(page), said("lead-next")).press("Enter");
      else await page.keyboard.press("PageDown");
      if (screen === "stop") {
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(said("lead-stop"));
        await audit(page, screen);
        continue;
      }
      await expectStep(page, ++number, screen);
      // The listing takes the focus for its box.
      const next = button(bar(page), said("lead-next"));
      if (screen === "listing") await next.focus();
      await expect(next).toBeFocused();
      await expect(bar(page).locator(".step-question")).toBeInViewport({ ratio: 1 });
      await expect(answer(page)).toBeEmpty();
      await expectNoSidewaysScroll(page);
      await showAnswer(page);
      await audit(page, screen);
      await expect(
        page.locator("#notices").getByRole("button", { name: said("notice-ok") }),
      ).toHaveCount(0);
    }
    await expect(button(bar(page), said("lead-next"))).toHaveAttribute("aria-disabled", "true");
  });
}

test("the step, its game and its answer survive a reload and Back", async ({ page, open }) => {
  await open("#page=lead&week=1&step=1");
  await expectStep(page, 1, "play");
  await expectLeft(page, [1, 2, 3, 4, 6, 12]);
  await page.keyboard.type("4\n");
  await expectLeft(page, [1, 2, 3, 6]);
  await button(bar(page), said("lead-answer")).press("Enter");
  await expect(answer(page)).not.toBeEmpty();
  await page.reload();
  await expectLeft(page, [1, 2, 3, 6]);
  await expect(answer(page)).not.toBeEmpty();

  await page.keyboard.press("PageDown");
  await expectStep(page, 2, "class-list");
  await button(bar(page), said("lead-tips")).press("Enter");
  await expect(bar(page).getByText(said("week1-list-stuck"))).toBeVisible();
  await page.goBack();
  await expectStep(page, 1, "play");
  await expectLeft(page, [1, 2, 3, 6]);
});

test("a clicker turns a screen's own pages before it leaves the step", async ({ page, open }) => {
  await open("#page=lead&week=1&step=2&numbers=6");
  const found = page.locator("main .chip:not(.gap)");
  for (const [key, count] of [
    ["PageDown", 2],
    ["PageUp", 0],
    ["PageDown", 2],
    ["PageDown", 4],
  ]) {
    await expect(button(page, said("class-list-show-me"))).toBeVisible();
    await page.keyboard.press(key);
    await expect(found).toHaveCount(count);
  }
  await page.keyboard.press("PageDown");
  await expect(button(page, said("class-list-show-me"))).toHaveAttribute("aria-disabled", "true");
  await page.keyboard.press("PageDown");
  await expectStep(page, 3, "conjectures");
});

test("the review hides why 4 was bad until it is asked for", async ({ page, open }) => {
  await open("#page=lead&week=1&step=4");
  await expectLeft(page, [1, 2, 3, 6]);
  await expect(page.locator("main .message")).toContainText("4");
  await expect(page.locator("main .message")).not.toContainText("6");
  await expect(page.locator("main .toolbar").getByRole("button")).toHaveCount(1);
  await page.keyboard.type("3\n");
  await expectLeft(page, [1, 2]);
  await button(page, said("review-try-again")).click();
  await expectLeft(page, [1, 2, 3, 6]);
  await expect(page.locator("main .message")).not.toContainText("6");
  await button(bar(page), said("lead-answer")).press("Enter");
  await expect(answer(page)).toContainText("6");
  await expect(page.locator("main .talk")).toContainText("6");
});

test("a level and a language carry through, and a step's opponent does not", async ({
  page,
  open,
}) => {
  await open("#page=lead&week=1&step=5&level=gentle&lang=es");
  const steps = page.getByRole("link", { name: said("lead-steps", {}, "es"), exact: true });
  await expect(page.locator("#lead")).toContainText(said("week1-test-ask", {}, "es"));
  await steps.click();
  const print = page.getByRole("link", { name: said("lead-print", {}, "es") });
  await expect(print).toHaveAttribute("href", /level=gentle/);
  await expect(page.locator("#lead")).toBeHidden();
  await expect(page.locator("#masthead")).toBeVisible();
  await expect(page.locator("a[href*=opponent]")).toHaveCount(0);
});
