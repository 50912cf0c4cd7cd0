// The lessons beyond the club hour, and what they keep on the device.

import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
  tile,
} from "./harness.js";
import { conjecture, message, rows } from "./learning.js";
import { said } from "./said.js";

const SLOT = "divisor-nim/saved/0";

test("the graph fills in, survives a reload, and takes projector keys", async ({ page, open }) => {
  const labelled = page.locator("[data-label]");
  await open("#page=backwards&n=720&moves=8,9,5");
  await button(page, "Watch").click();
  await button(page, "1, 2: winning").waitFor();
  await button(page, "Pause").click();
  const count = await labelled.count();
  await page.reload();
  await expect(labelled).toHaveCount(count);
  await button(page, "Projector").click();
  await page.keyboard.press("s");
  await expect(labelled).toHaveCount(count + 1);
  await page.keyboard.press("r");
  await expect(labelled).toHaveCount(0);
  await page.reload();
  await button(page, "Put back").click();
  await expect(labelled).toHaveCount(count + 1);
});

test("a larger N gets the gallery, and a huge one a reason", async ({ page, open }) => {
  await open("#page=backwards&n=360");
  await expect(page.getByRole("listitem")).toHaveCount(42);
  await open("#page=backwards&n=12&rule=mirrored&show=losing");
  await expect(page.locator(".gallery .visually-hidden")).toHaveText([
    /: 12\./,
    /: 4, 6, 12\./,
    /: 2, 3, 4, 6, 12\./,
  ]);
  await expectAccessible(page);
  await open("#page=backwards&n=720720");
  await expect(page.getByRole("alert")).toContainText("too big");
});

test("a solved puzzle is remembered", async ({ page, open }) => {
  await open("#page=puzzles&puzzle=warm-up/1");
  await tile(page, 6).click();
  await expect(message(page)).toContainText("Keep going");
  await page.locator("button.tile:not(.gone, .poison)").click();
  await expect(page.getByRole("link", { name: "Next puzzle" })).toBeFocused();
  await open("#page=puzzles");
  await expect(page.getByRole("link", { name: "Warm-up 1, solved" })).toBeVisible();
  await expectAccessible(page);
});

test("a puzzle's hint draws its plan, and leaves the puzzle as it was", async ({ page, open }) => {
  await open("#page=puzzles&puzzle=warm-up/1");
  await tile(page, 3).click();
  await expect(button(page, "Why not?")).toBeVisible();
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  await expect(page.locator(".sketching .board-layer")).toHaveCount(1);
  await expect(message(page)).toContainText("partner");
  await expect(button(page, "Why not?")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(message(page)).toHaveText("Take 6.");
  await tile(page, 6).click();
  await expect(message(page)).toContainText("Keep going");
  await expect(button(page, "Why?")).toBeHidden();
});

test("the atlas looks up, filters and draws", async ({ page, open }) => {
  await open("#page=atlas&n=1200");
  await expect(message(page)).toContainText(said("atlas-take", { n: "1200", moves: "12 or 15" }));
  await open("#page=atlas&show=numbers");
  await button(page, "Several win").click();
  await expect(page.getByRole("row").nth(1)).toContainText("15, 20");
  await button(page, "Shapes").click();
  await button(page, "N does not win").click();
  await expect(page.getByRole("row").nth(1)).toContainText("p²");
  await expectAccessible(page);
  await button(page, "Two primes").click();
  await expect(page.getByRole("link", { name: "4×3" }).first()).toContainText(
    said("atlas-place", { column: 3, row: 2 }),
  );
  await expectAccessible(page);
});

test("no lesson scrolls sideways on a phone", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  for (const [link, part] of [
    ["backwards&n=60", ".node"],
    ["backwards&n=720", ".gallery li"],
    ["class-list&n=720&step=1", ".chip"],
    ["class-list&n=720&by=primes&step=6", ".chip"],
    ["class-list&n=10000&by=taps&tapped=1,2,4", ".chip"],
    ["strategies&stage=stealing", ".tile"],
    ["same&n=720&view=grid", ".tile"],
    ["puzzles", ".shelves a"],
    ["atlas&show=shapes", "td"],
  ]) {
    await open(`#page=${link}`);
    await page.locator(part).first().waitFor();
    await expectNoSidewaysScroll(page);
  }
});

test("two tabs keep each other's rows, and typed markup stays text", async ({ page, open }) => {
  await open("#page=conjectures");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await Promise.all([conjecture(page, "12", "12"), conjecture(other, "36", "6")]);
  await expect(rows(other)).toHaveCount(2);
  await button(other, "Remove 12 on 12").click();
  await expect(rows(page)).toHaveText(["36"]);
  await conjecture(page, "<img src=x>", "2");
  await expect(message(page)).toHaveAttribute("data-tone", "bad");
  await expect(page.locator("main img")).toHaveCount(0);
  await button(other, "Put back 12 on 12").click();
  await expect(rows(other)).toHaveCount(2);
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
});

test("unreadable data is left as it is", async ({ page, open }) => {
  const later = '{"version": 4, "stars": 5}';
  await open("#page=explore");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SLOT, later]);
  await page.evaluate(() => localStorage.setItem("divisor-nim/saved/1", "é".repeat(200_000)));
  await open("#page=conjectures");
  await expect(page.locator(".notice")).toContainText(/newer copy.*too large/);
  await conjecture(page, "36", "6");
  await expect(rows(page)).toHaveText(["36"]);
  await page.reload();
  await expect(rows(page)).toHaveText(["36"]);
  expect(await page.evaluate((key) => localStorage.getItem(key), SLOT)).toBe(later);
});

for (const [fault, methods] of [
  ["full", ["setItem"]],
  ["blocked", ["setItem", "getItem"]],
]) {
  test(`the table works when storage is ${fault}`, async ({ page, open }) => {
    await page.addInitScript((methods) => {
      for (const method of methods) {
        Storage.prototype[method] = () => {
          throw new DOMException("Refused");
        };
      }
    }, methods);
    await open("#page=conjectures");
    await conjecture(page, "36", "6");
    await expect(page.locator(".notice")).toContainText("not saving");
    await conjecture(page, "12", "12");
    await expect(rows(page)).toHaveText(["36", "12"]);
  });
}
