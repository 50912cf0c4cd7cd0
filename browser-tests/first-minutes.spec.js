// A child's first ten minutes, alone with a phone.

import {
  button,
  expect,
  expectAccessible,
  expectLeft,
  expectNoSidewaysScroll,
  PHONE,
  test,
  tile,
} from "./harness.js";
import { expectTurn, message, typeLine } from "./playing.js";
import { said } from "./said.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const choice = (page, key) => page.getByRole("button", { name: said(key) });
const entry = (page, number, fault) => button(page, said("listing-remove", { number, fault }));

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  async function take(page, value) {
    await expectTurn(page, said("player-turn", { who: "you" }));
    await tile(page, value).tap();
    await expect(tile(page, value)).toHaveClass(/doomed/);
    await tile(page, value).tap();
  }

  async function expectWhole(page) {
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }

  test("a newcomer lists, loses, sees why, wins, and comes back", async ({ page, open }) => {
    await open();
    await expect(heading(page)).toHaveText(said("home-question"));
    await expectWhole(page);
    await choice(page, "home-alone").tap();

    await expect(message(page)).toHaveText(said("guide-list", { n: "6" }));
    for (const number of ["1", "4", "2"]) await button(page, number).tap();
    await expect(entry(page, "2", "none")).toBeVisible();
    await button(page, said("listing-done", { alone: true })).tap();
    await expect(message(page)).toHaveText(said("listing-not-yet"));
    await page.reload();
    await expect(entry(page, "4", "not_a_divisor")).toContainText(said("listing-tap-to-remove"));
    await expect(page.locator("[data-fault]")).toHaveCount(1);
    await expectWhole(page);
    await entry(page, "4", "not_a_divisor").tap();
    for (const number of ["3", "6"]) await button(page, number).tap();
    await button(page, said("listing-done", { alone: true })).tap();
    // A tap on the same spot, as quick as a test makes it, would be ignored as a double tap.
    await button(page, said("listing-play")).tap({ position: { x: 140, y: 20 } });

    await expect(message(page)).toHaveText(said("guide-first-move"));
    await expectWhole(page);
    await take(page, 2);
    await expect(message(page)).toHaveText(said("guide-lost", { taken: "3" }));
    await expectWhole(page);
    await button(page, said("finale-why")).tap();
    await expect(page).toHaveURL(/page=review.*at=1/);
    await page.goBack();
    await button(page, said("finale-try-again")).tap();
    await expectLeft(page, [1, 2, 3, 6]);
    await take(page, 6);
    await expect(message(page)).toHaveText(said("guide-avoid-one", { computer: true }));
    await take(
      page,
      await page.locator("button.tile:not(.gone, .poison)").getAttribute("data-value"),
    );
    await expect(message(page)).toHaveText(said("guide-won"));
    await expect(page.getByRole("link", { name: said("finale-puzzle") })).toBeInViewport();
    await button(page, said("finale-next", { n: "10" })).tap();
    await expect(message(page)).toHaveText(said("listing-task", { n: "10" }));
    await expect(page.locator(".way-back")).toBeHidden();

    // Tomorrow, in a new tab.
    await page.evaluate(() => sessionStorage.clear());
    await open();
    await expect(button(page, said("home-ticked", { n: "6", won: true }))).toBeInViewport();
    await expect(page.locator("[data-next]")).toHaveText("10");
    await expect(page).toHaveURL(/opponent=easy/);
    await expectWhole(page);
    await page.getByRole("link", { name: said("progress-title") }).tap();
    await expect(page.locator("[data-mark=with_help] li")).toHaveText(["6"]);
    await expect(page.locator("[data-mark=done] li")).toHaveText(["6"]);
  });
});

test("two friends are guided once, by keyboard", async ({ page, open }) => {
  await open();
  await choice(page, "home-friend").press("Enter");
  await expect(message(page)).toHaveText(said("guide-list", { n: "6" }));
  await page.keyboard.type("1236");
  await expect(page.getByRole("listitem")).toHaveText(["1", "2", "3", "6"]);
  await button(page, said("listing-skip")).press("Enter");
  await expect(message(page)).toHaveText(said("guide-first-move"));
  await typeLine(page, "2");
  await expect(message(page)).toHaveText(said("guide-multiple", { taken: "2", others: "6" }));
  await typeLine(page, "3");
  await expect(message(page)).toHaveText(said("guide-friends"));
  await button(page, said("finale-rematch")).press("Enter");
  await expect(message(page)).toHaveText(said("game-instructions", { mirrored: false }));
  await button(page, said("button-new-game")).press("Enter");
  await expect(button(page, said("home-ticked", { n: "6", won: false }))).toBeVisible();
});

test("a link, or a number of one's own, goes straight to play", async ({ page, open }) => {
  await open("#n=6&moves=6,2,3&opponent=easy&seed=1");
  await expectTurn(page, said("player-wins", { who: "you" }));
  await open("#n=6&moves=");
  await expect(message(page)).toHaveText(said("game-instructions", { mirrored: false }));
  await open("#hints=off");
  await expect(heading(page)).toHaveText(said("home-title"));

  await open("#n=10&moves=10,2&opponent=easy&seed=1");
  await tile(page, 5).click();
  await expectTurn(page, said("player-wins", { who: "you" }));

  // None of those links saved anything.
  await open("#page=progress");
  await expect(page.getByText(said("progress-nothing"))).toBeVisible();
  await page.evaluate(() => sessionStorage.clear());
  await open();
  await expect(heading(page)).toHaveText(said("home-question"));
  await typeLine(page, "6");
  await expect(message(page)).toHaveText(said("listing-task", { n: "6" }));
});
