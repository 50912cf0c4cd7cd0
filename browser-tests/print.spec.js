import { readFile } from "node:fs/promises";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from "./harness.js";

/** Presses a download button, and returns the file as text. */
async function download(page, part, name = part) {
  const event = page.waitForEvent("download");
  await button(page, `Download the ${part}`).click();
  const file = await event;
  expect(file.suggestedFilename()).toBe(`divisor-nim-${name}.pdf`);
  return readFile(await file.path(), "latin1");
}

test("the pack and its key download as PDFs with embedded fonts", async ({ page, open }) => {
  await open("#page=print");
  await button(page, "Letter").click();
  const pack = await download(page, "pack");
  expect(pack).toMatch(/^%PDF-/);
  expect(pack).toMatch(/MediaBox ?\[0 0 612 792\]/);
  expect(pack).toContain("/FontFile2");

  await button(page, "A4").click();
  expect(await download(page, "key")).toMatch(/MediaBox ?\[0 0 595.28 841.89\]/);
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a number too large for a page is refused, and stays in its box", async ({ page, open }) => {
  await open("#page=print");
  await page.getByLabel("Numbers to play").fill("12, 720720");
  await button(page, "Download the pack").click();
  await expect(page.locator(".message")).toContainText("720720 is too large for a page");
  await page.reload();
  await expect(page.getByLabel("Numbers to play")).toHaveValue("12, 720720");
});

test("a week's chosen sheets are printed, and every setting survives a reload and Back", async ({
  page,
  open,
}) => {
  await open("#page=print");
  await expect(page.getByRole("switch")).toHaveCount(0);
  await button(page, "Week 3").click();
  await expect(page.getByRole("heading", { name: "What is the board, really?" })).toBeVisible();
  await button(page, "Untick all").click();
  await button(page, "Download the pack").click();
  await expect(page.locator(".message")).toContainText("Choose at least one sheet");
  await page.getByLabel("Play on any numbers").check();
  await page.getByLabel("Balance the heaps").check();
  await button(page, "A4").click();
  const typed = { "Numbers to play": "12, 30", "Other boards": "1 to 9; 4, 6", Seed: "7" };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  await button(page, "Week 2").click();
  await expect(page.getByRole("checkbox", { checked: false })).toHaveCount(0);

  await page.reload();
  await button(page, "Week 3").click();
  await page.getByRole("link", { name: "Explore" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Explore");
  await page.goBack();
  for (const [label, text] of Object.entries(typed)) {
    await expect(page.getByLabel(label)).toHaveValue(text);
  }
  await expect(button(page, "A4")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
  expect(await download(page, "pack", "week-3-AE-pack")).toMatch(/\/Count 2\b/);
});

test("the mirrored rule shows when it is on, and can be switched off", async ({ page, open }) => {
  await open("#page=print&week=4&rule=mirrored&numbers=12,30");
  await button(page, "Download the key").click();
  await expect(page.locator(".message")).toContainText("cannot be mirrored");
  await page.getByRole("switch").uncheck();
  expect(await download(page, "key", "week-4-key")).toMatch(/^%PDF-/);
});

test("asking for the key does not cancel the pack", async ({ page, open }) => {
  await open("#page=print");
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  // In one turn of the page's loop, so that the pack cannot have come yet.
  await expect(button(page, "Download the key")).toBeVisible();
  await page.locator(".print-downloads .button").evaluateAll((both) => {
    for (const each of both) each.click();
  });
  const files = ["divisor-nim-key.pdf", "divisor-nim-pack.pdf"];
  await expect.poll(() => names.toSorted(), { timeout: 30_000 }).toEqual(files);
});
