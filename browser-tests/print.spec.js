import { readFile } from "node:fs/promises";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from "./harness.js";
import { said } from "./said.js";

const ticked = (page) => page.getByRole("checkbox", { checked: true });
const previews = (page) => page.locator(".preview:not([aria-busy])").getByRole("img");
const unfold = (page, key) => page.getByText(said(key), { exact: true }).click();
const box = (page, key) => page.getByRole("textbox", { name: said(key), exact: true });

/** Presses a download button, and returns the file as text. */
async function download(page, part, name = part) {
  const event = page.waitForEvent("download");
  await button(page, said(`print-${part}`)).click();
  const file = await event;
  expect(file.suggestedFilename()).toBe(`divisor-nim-${name}.pdf`);
  return readFile(await file.path(), "latin1");
}

test("the core is ticked, counted for the class, previewed and downloaded @both", async ({
  page,
  open,
}) => {
  await open("#page=print");
  await expect(ticked(page)).toHaveCount(3);
  await expect(previews(page)).toHaveCount(3);
  await expect(page.getByRole("textbox")).toHaveCount(1);
  await box(page, "print-students").fill("22");
  const copies = [3, 11, 11].map((count) => said("print-copies", { count }));
  await expect(page.locator(".copies:not(:empty)")).toHaveText(copies);
  await expect(page.getByText(said("print-pages", { count: 25 }))).toBeVisible();
  await box(page, "print-students").fill("many");
  await expect(page.getByText(said("print-students-bad"))).toBeVisible();

  await box(page, "print-students").fill("14");
  await unfold(page, "print-more");
  await button(page, said("print-letter")).click();
  await expect(page.getByText(said("print-pages", { count: 16 }))).toBeVisible();
  const pack = await download(page, "pack");
  await expect(page.locator(".message").first()).toContainText(/2\D+1, 7\D+2–3\./);
  expect(pack).toMatch(/MediaBox ?\[0 0 612 792\]/);
  expect(pack).toMatch(/\/Count 3\b/);
  expect(pack).toContain("/FontFile2");
  await button(page, "A4").click();
  expect(await download(page, "key")).toMatch(/MediaBox ?\[0 0 595.28 841.89\]/);
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a number too large for a page is refused, and stays in its box", async ({ page, open }) => {
  await open("#page=print&week=3&numbers=12");
  await box(page, "print-numbers").fill("12, 720720");
  await expect(page.locator(".preview")).toContainText("720720");
  await button(page, said("print-pack")).click();
  await expect(page.locator(".message").first()).toContainText("720720");
  await page.reload();
  await expect(box(page, "print-numbers")).toHaveValue("12, 720720");
});

test("every setting survives a reload, and a visit to Explore", async ({ page, open }) => {
  await open("#page=print&week=3&only=");
  await button(page, said("print-pack")).click();
  await expect(page.locator(".message").first()).toContainText(said("paper-no-sheets"));
  await page.getByLabel(said("print-level")).selectOption({ index: 2 });
  await expect(page.getByLabel(said("paper-proofs"))).toBeAttached();
  await page.getByLabel(said("week3-a-title")).check();
  await unfold(page, "print-extras");
  await page.getByLabel(said("paper-proofs")).check();
  await unfold(page, "print-more");
  await expect(page.getByRole("switch")).toHaveCount(0);
  const typed = { numbers: "12, 30", boards: "1 to 9; 4, 6", seed: "7", students: "9" };
  for (const [name, text] of Object.entries(typed)) await box(page, `print-${name}`).fill(text);
  await button(page, said("print-week", { week: 4 })).click();
  await expect(ticked(page)).toHaveCount(3);

  await page.reload();
  await button(page, said("print-week", { week: 3 })).click();
  await page.getByRole("link", { name: said("masthead-explore") }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(said("explore-title"));
  await page.getByRole("link", { name: said("masthead-print"), exact: true }).click();
  for (const [name, text] of Object.entries(typed)) {
    await expect(box(page, `print-${name}`)).toHaveValue(text);
  }
  await expect(ticked(page)).toHaveCount(2);
  expect(await download(page, "pack", "week-3-stretch-AP-pack")).toMatch(/\/Count 2\b/);
});

test("a footer finds its pack", async ({ page, open }) => {
  await open("#page=print&week=4");
  await unfold(page, "print-lost");
  const footer = box(page, "print-footer");
  await footer.fill("Divisor nim · wek 3 · seed 7");
  await footer.press("Enter");
  await expect(page.getByText(said("paper-footer-word"))).not.toHaveCount(0);
  await footer.fill("Divisor nim · week 3 · seed 7 · on (1..10), (1..12)");
  await footer.press("Enter");
  await expect(box(page, "print-numbers")).toHaveValue("(1..10), (1..12)");
  await expect(box(page, "print-seed")).toHaveValue("7");
  await expect(ticked(page)).toHaveCount(6);
  expect(await download(page, "key", "week-3-key")).toMatch(/^%PDF-/);
});

test("the mirrored rule shows when it is on, and can be switched off", async ({ page, open }) => {
  await open("#page=print&week=4&rule=mirrored&numbers=12,30");
  await expect(page.locator(".preview")).toHaveText(said("paper-not-mirrored", { week: 4 }));
  await page.getByRole("switch").uncheck();
  await expect(previews(page)).toHaveCount(3);
});

test("asking for the key does not cancel the pack", async ({ page, open }) => {
  await open("#page=print&week=3");
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  // In one turn of the page's loop, so that the pack cannot have come yet.
  await expect(button(page, said("print-key"))).toBeVisible();
  await page.locator(".print-downloads .button").evaluateAll((both) => {
    for (const each of both) each.click();
  });
  const files = ["divisor-nim-week-3-key.pdf", "divisor-nim-week-3-pack.pdf"];
  await expect.poll(() => names.toSorted(), { timeout: 30_000 }).toEqual(files);
});
