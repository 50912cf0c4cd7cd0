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
async function download(page, part) {
  const event = page.waitForEvent("download");
  await button(page, `Download the ${part}`).click();
  const file = await event;
  expect(file.suggestedFilename()).toBe(`divisor-nim-${part}.pdf`);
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
