// My progress: on the screen, on paper, as a file, and for more than one student.

import { readFile } from "node:fs/promises";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from "./harness.js";
import { message } from "./learning.js";
import { said } from "./said.js";

const SLOT = "divisor-nim/saved/0";
const PLACES = "divisor-nim.places";

const frozen = (name) =>
  readFile(new URL(`../crates/club/src/lessons/saved/${name}`, import.meta.url), "utf8");
const entries = (page) => page.locator(".progress-cards a");

async function openWith(page, open, items) {
  await open("#page=about");
  await page.evaluate((items) => Object.assign(localStorage, items) && null, items);
  await open("#page=progress");
}

async function load(page, content) {
  const choosing = page.waitForEvent("filechooser");
  await button(page, said("progress-load")).click();
  const file = { name: "progress.json", mimeType: "application/json" };
  await (await choosing).setFiles({ ...file, buffer: Buffer.from(content) });
}

async function saveFile(page) {
  const saving = page.waitForEvent("download");
  await button(page, said("progress-save")).click();
  return readFile(await (await saving).path(), "utf8");
}

test("the last release's work opens, goes home, and outlives a new student", async ({
  page,
  open,
}) => {
  await page.setViewportSize(PHONE);
  const old = { [SLOT]: await frozen("v2.json"), [PLACES]: await frozen("v2-places.txt") };
  await openWith(page, open, old);
  const board = page.getByRole("link", { name: "1, 2, 3, 6", exact: true });
  await expect(board).toBeVisible();
  const all = await entries(page).allTextContents();
  expect(await page.evaluate((key) => localStorage.getItem(key), PLACES)).toBeNull();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, said("progress-remove", { label: "1, 2, 3, 6" })).click();
  await expect(board).toBeHidden();
  await page.reload();
  await button(page, said("progress-put-back")).click();
  await expect(entries(page)).toHaveText(all);
  const file = await saveFile(page);

  await button(page, said("progress-new-student")).dblclick();
  await expect(entries(page)).toHaveCount(0);
  await page.reload();
  await expect(page.locator("h1")).toHaveText(said("progress-title-of", { number: 2 }));
  for (const [content, cause] of [
    [file.slice(0, 200), "progress-file-damaged"],
    ["x".repeat(200_000), "progress-file-too-large"],
    ["<!doctype html>", "progress-file-foreign"],
  ]) {
    await load(page, content);
    await expect(message(page)).toContainText(said(cause));
  }
  await load(page, Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(entries(page)).toHaveText(all);
  await load(page, file);
  await expect(message(page)).toHaveText(said("progress-loaded", { changed: false }));

  await button(page, said("progress-back-to", { number: 1 })).click();
  await expect(page.locator("h1")).toHaveText(said("progress-title-of", { number: 1 }));
  expect(await saveFile(page)).toBe(file);
  await board.click();
  await expect(page.locator(".tile-face")).toHaveText(["1", "2", "3", "6"]);
});

test("with storage full, the page says so, and the file still has everything", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await open("#page=progress");
  await load(page, await frozen("v3.json"));
  await expect(page.locator("main .in-force")).toHaveText(said("saved-refused", { full: true }));
  await button(page, said("progress-new-student")).click();
  await button(page, said("progress-back-to", { number: 1 })).click();
  await expect(page.locator("[data-mark=with_help] li")).toHaveCount(1);
  expect(JSON.parse(await saveFile(page)).progress.with_help).toEqual(["puzzle/easy/3"]);
});

test("the fullest record prints on one page", async ({ page, open }) => {
  const kinds = ["game", "friend", "same", "listed", "puzzle/fiendish", "strategy/mirror", "nim"];
  const numbers = Array.from({ length: 40 }, (_, at) => 100 + at);
  const marks = ["tried", "with_help", "done", "first_try"].map((mark, at) => [
    mark,
    kinds.flatMap((kind) => numbers.map((n) => `${kind}/${n + 100 * at}`)),
  ]);
  const row = (order) => ({ edits: 1, order });
  const rule = (at) => `prime-power:smallest-prime${",else:n".repeat(1 + (at % 11))}`;
  const links = (n) => [
    `page=build&numbers=1,2,3,${n}`,
    `page=backwards&n=${n}&labelled=0`,
    `page=conjectures&show=rule&draft=${rule(n)}`,
  ];
  const text = JSON.stringify({
    ...JSON.parse(await frozen("v3.json")),
    progress: Object.fromEntries(marks),
    work: numbers.flatMap(links).map((link, id) => ({ id, link, ...row(id) })),
    conjectures: numbers.map((n) => ({
      n: `${n}`,
      take: `${n}`,
      finding: ["wins", "loses", "too_big"][n % 3],
      ...row(n),
    })),
    rules: numbers.map((n) => ({ rule: rule(n), ...row(n) })),
  });
  await openWith(page, open, { [SLOT]: text, "divisor-nim.language": "es" });
  await expect(page.locator(".progress-cards section")).toHaveCount(7);
  const margin = { top: "0.4in", bottom: "0.4in", left: "0.4in", right: "0.4in" };
  const pdf = await page.pdf({ format: "Letter", margin });
  expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
});
