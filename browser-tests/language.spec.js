// Which language the page speaks, and changing it.

import { usualPaper } from "../web/print/paper.js";
import { button, expect, expectAccessible, expectLeft, PHONE, test, tile } from "./harness.js";
import { expectSpoken, expectTurn, message } from "./playing.js";
import { said } from "./said.js";

const es = (key, given) => said(key, given, "es");

test("the switch keeps the game, its undo and its review, and is remembered", async ({
  page,
  open,
}) => {
  await open("#n=12&moves=4,3");
  await button(page, said("play-undo")).click();
  await expectLeft(page, [1, 2, 3, 6]);
  await page.getByLabel(said("masthead-language")).selectOption("Español");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page).toHaveTitle(es("page-title", { screen: es("play-title", { n: "12" }) }));
  await expect(message(page)).toHaveText(es("move-made", { taken: "4", others: "12", count: 1 }));
  await button(page, es("play-redo")).click();
  await expectLeft(page, [1, 2]);

  await button(page, es("button-review")).click();
  await button(page, es("review-previous")).click();
  await expect(message(page)).toContainText(es("review-mistake", { reply: "6", who: "numbered" }));
  await page.getByLabel(es("masthead-language")).selectOption("English");
  await expect(message(page)).toContainText(said("review-mistake", { reply: "6" }));
  await page.getByLabel(said("masthead-language")).selectOption("Español");
  await expect(message(page)).toContainText(es("review-mistake", { reply: "6", who: "numbered" }));
  await open();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(es("home-title"));
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX", viewport: PHONE });

  test("a game is played and shared in Spanish", async ({ page, open }) => {
    await open("#n=12&moves=&opponent=perfect&seed=1");
    await expectTurn(page, es("player-turn", { who: "you" }));
    await tile(page, 4).click();
    await expectSpoken(page, es("move-made", { you: true, taken: "4", others: "12", count: 1 }));
    await expectSpoken(
      page,
      es("move-made", { name: es("player-computer"), taken: "6", count: 0 }),
    );
    await expect(tile(page, 12)).toHaveAccessibleName(
      `12, ${es("tile-gone-by", { taken: false, by: es("player-after-by", { who: "you" }) })}`,
    );
    await expectAccessible(page);
    await button(page, es("play-share")).click();
    await expect(page.getByRole("textbox", { name: es("share-link") })).toHaveText(/&lang=es$/);
  });

  test("a link's language comes before the browser's", async ({ page, open }) => {
    await open("#n=12&moves=&lang=en");
    await expectTurn(page, said("player-turn", { name: said("player-numbered", { number: 1 }) }));
    await page.getByRole("link", { name: said("masthead-print") }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(said("print-title"));
  });
});

test("a pack in Spanish is saved under a Spanish name", async ({ page, open }) => {
  await open("#page=print&week=2&lang=es");
  const saved = page.waitForEvent("download");
  await button(page, es("print-pack")).click();
  const [week, part] = [
    es("print-file-week", { week: 2 }),
    es("print-file-part", { part: "pack" }),
  ];
  expect((await saved).suggestedFilename()).toBe(`divisor-nim-${week}-${part}.pdf`);
});

test("the paper is Letter wherever CLDR says so", () => {
  const letter = ["en-US", "es-PR", "es-GT", "zh-Hans-US", "fr-CA", "en", "en-US@posix"];
  const a4 = ["en-GB", "es", "es-419", "zh-Hant-TW", "de-u-va-posix", "C", ""];
  expect([...letter, ...a4].filter((tag) => usualPaper(tag) === "letter")).toEqual(letter);
});

test("Spanish leaves a count of four digits ungrouped", () => {
  const digits = (count, lang) => said("list-more", { count }, lang).replace(/ \D+$/, "");
  expect([1344, 13_440].map((count) => digits(count, "es"))).toEqual(["1344", "13\u00a0440"]);
  expect(digits(1344, "en")).toBe("1,344");
});
