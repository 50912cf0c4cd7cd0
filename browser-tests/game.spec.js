// The five steps of a game, and the rows of the club hour that are played on the board.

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
import { expectLink, expectSpoken, expectTurn, message, tabTo, typeLine } from "./playing.js";
import { said } from "./said.js";

test("the example game on 12, from picking to the rematch, by mouse @both", async ({
  page,
  open,
}) => {
  await open();
  const box = page.getByRole("textbox");
  await box.fill("0");
  await button(page, "Start").click();
  await expect(page.locator("#echo")).toContainText("Every number divides 0");
  await box.fill("2^2*3");
  await expect(page.locator("#echo")).toHaveText("2²·3 = 12");
  await expectAccessible(page);
  await button(page, "Start").click();

  await page.getByLabel("Divisors to add").fill("1 12 2x6 5");
  await button(page, "Add").click();
  await expect(message(page)).toContainText(said("listing-not-a-divisor-nudge", { name: 5 }));
  await button(page, "Tell me more").click();
  await expect(message(page)).toContainText("12 = 2 × 5 + 2");
  await expectAccessible(page);
  await button(page, "5, not a divisor, remove").click();
  await button(page, "We have them all").click();
  await expect(button(page, "Tell me more")).toBeVisible();
  await expect(message(page)).not.toContainText("3 × 4");
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveText(["1", "12", "2", "6"]);
  await page.getByLabel("Divisors to add").fill("3, 4");
  await button(page, "We have them all").click();
  await button(page, "Play").click();

  await tile(page, 4).hover();
  await expect(page.locator(".tile.doomed")).toHaveText(["4", "12"]);
  await tile(page, 4).click();
  await expectSpoken(
    page,
    said("move-made", { name: "Player 1", you: false, taken: 4, others: 12, count: 1 }),
  );
  await expect(tile(page, 12)).toHaveAccessibleName("12, crossed out by Player 1");
  await tile(page, 12).click({ force: true });
  await expect(message(page)).toHaveText("12 is gone. Taking 4 crossed it out too.");
  await expectTurn(page, "Player 2’s turn");
  await tile(page, 3).click();
  await tile(page, 2).click();
  await expectTurn(page, "Player 1 wins");
  await expectLink(page, "#n=12&moves=4,3,2");
  await expectAccessible(page);

  await button(page, "Rematch").click();
  await expectTurn(page, "Player 2’s turn");
  await tile(page, 1).click();
  await expectTurn(page, "Player 1 wins");
});

test("a game and its review by keyboard alone", async ({ page, open }) => {
  await open();
  await typeLine(page, "12");
  await expect(page.getByLabel("Divisors to add")).toBeFocused();
  for (const entry of ["1", "12", "2 6", "3x4"]) await typeLine(page, entry);
  await tabTo(page, "We have them all");
  await tabTo(page, "Play");
  await expectTurn(page, "Player 1’s turn");

  await typeLine(page, "15");
  await expect(message(page)).toContainText("15 is not a divisor of 12");
  await typeLine(page, "4");
  await expectLeft(page, [1, 2, 3, 6]);
  await page.keyboard.press("ArrowRight");
  await expectSpoken(page, said("preview-move", { number: 2, count: 1, others: 6 }));
  await tabTo(page, "3");
  await tabTo(page, "2");
  await expectTurn(page, "Player 1 wins");

  await tabTo(page, "Review");
  await tabTo(page, "Watch 6");
  await expectLeft(page, [1, 2, 3]);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a first tap previews and a second plays", async ({ page, open }) => {
    await open();
    await expectNoSidewaysScroll(page);
    await page.getByRole("textbox").fill("12");
    await button(page, "Start").tap();
    await expect(message(page)).toContainText("A divisor goes into 12");
    await button(page, "Skip the list").tap();
    await tile(page, 2).tap();
    await tile(page, 4).tap();
    await expect(page.locator(".tile.doomed")).toHaveText(["4", "12"]);
    await expect(message(page)).toContainText(said("preview-tap-again"));
    await expectLink(page, "#n=12&moves=");
    await tile(page, 4).tap();
    await expectLeft(page, [1, 2, 3, 6]);
    await expectAccessible(page);
    const name = await button(page, "Review").locator("span").boundingBox();
    expect(name.width).toBeGreaterThan(20);
    const top = async (label) => (await button(page, label).boundingBox()).y;
    expect(await top("New game")).toBe(await top("Undo"));
    await button(page, "Review").tap();
    await expect(button(page, "Watch 6")).toBeVisible();
    for (const control of ["Previous", "Next", "Back to the game"]) {
      await expect(button(page, control)).toBeInViewport({ ratio: 1 });
    }
    await button(page, "Watch 6").tap();
    await expectLeft(page, [1, 2, 3]);
    await expectNoSidewaysScroll(page);
  });
});

test("moves and lists can be undone and redone, each in its own game", async ({ page, open }) => {
  await open("#n=12&moves=4,3");
  await button(page, "Undo").click();
  await expectLeft(page, [1, 2, 3, 6]);
  await page.reload();
  await expectLeft(page, [1, 2, 3, 6]);
  await page.keyboard.press("Control+y");
  await expectLeft(page, [1, 2]);

  await button(page, "New game").click();
  await button(page, "18").click();
  await page.getByLabel("Divisors to add").fill("9");
  await button(page, "Add").click();
  await expectLink(page, "#n=18&list=9");
  await button(page, "Undo").click();
  await expectLink(page, "#n=18");
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").click();
  await expectLink(page, "#n=18&list=9");
});

test("the perfect opponent punishes taking 36, and a hint finds 6 @both", async ({
  page,
  open,
}) => {
  await open("#n=36&moves=&opponent=perfect&seed=1");
  await tile(page, 36).click();
  await expectLink(page, "#n=36&moves=36,6&opponent=perfect&seed=1");
  await expectSpoken(page, "You took 36.");
  await expectSpoken(page, "The computer took 6, which also crossed out 12 and 18.");
  await button(page, "Undo").click();
  await expectLink(page, "#n=36&moves=&opponent=perfect&seed=1");
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("You can win");
  await expect(page.locator("[data-mark]")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(page.locator("[data-mark=win] .tile-face")).toHaveText("6");
  await expect(message(page)).toHaveText("Take 6.");
});

test("a seed repeats the computer's moves at every level", async ({ page, open }) => {
  await open();
  for (const level of ["easy", "medium", "hard", "perfect"]) {
    const links = [];
    for (const view of ["list", "grid"]) {
      const link = `n=360&moves=&opponent=${level}&first=computer&seed=7&view=${view}`;
      await page.evaluate((hash) => location.assign(hash), `#${link}`);
      await expect(page).toHaveURL(/moves=\d/);
      links.push(page.url().replace("&view=grid", ""));
    }
    expect(links[0]).toBe(links[1]);
  }
});

test("the computer admits when it is not sure, on 240 divisors", async ({ page, open }) => {
  await open("#n=720720&moves=720720&opponent=perfect");
  await expect(page.locator("button.tile")).toHaveCount(240);
  await expectSpoken(page, said("computer-not-sure"));
  await expectTurn(page, /You/);
});

test("options change the rule, and names stay out of the link", async ({ page, open }) => {
  await open("#n=12&moves=4");
  await button(page, "Options").click();
  await page.getByRole("textbox", { name: "Player 1" }).fill("<b>Ada</b>");
  await page.getByLabel("Mirrored rule").click();
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(tile(page, 12)).toHaveAccessibleName("12, the one to avoid");
  await tile(page, 4).click();
  await expectLeft(page, [3, 6, 12]);
  await tile(page, 3).click();
  await tile(page, 6).click();
  await expectTurn(page, "<b>Ada</b> wins");
  await expectLink(page, "#n=12&moves=4,3,6&rule=mirrored");
});

test("a number too big to play offers its list and the solver", async ({ page, open }) => {
  await open("#n=2^1000");
  await expect(page.getByText("This number has 1,001 divisors.")).toBeVisible();
  await button(page, "Ask the solver").click();
  await expect(message(page)).toContainText(said("review-only-winner", { taken: 2 }));
  await button(page, "List its divisors").click();
  await expect(page.locator(".long-list")).toContainText("1, 2, 4, 8, 16");
  await expect(button(page, "Show more")).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test("projector mode is driven by letters, with storage blocked", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await open("#n=100&moves=");
  await expectTurn(page, "Player 1’s turn");
  await tabTo(page, "Projector");
  await typeLine(page, "10");
  await expectLeft(page, [1, 2, 4, 5, 25]);
  await page.keyboard.press("g");
  await page.keyboard.press("u");
  await expectLink(page, "#n=100&moves=&view=grid");
  await expectAccessible(page);
});

test("a preview stays lit while its tile is pressed", async ({ page, open }) => {
  await open("#n=12&moves=");
  await tile(page, 12).click();
  await expectLeft(page, [1, 2, 3, 4, 6]);
  await tile(page, 2).hover();
  await page.mouse.down();
  await expect(tile(page, 2)).toBeFocused();
  await expect(page.locator(".tile.doomed .tile-face")).toHaveText(["2", "4", "6"]);
});
