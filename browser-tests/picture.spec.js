import { readFile } from "node:fs/promises";
import { button, expect, expectAccessible, test, tile } from "./harness.js";
import { said } from "./said.js";

async function saved(page, kind) {
  const event = page.waitForEvent("download");
  await button(page, `Save ${kind}`).click();
  const file = await event;
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

async function openPicture(page, open) {
  await open("#numbers=1..9&moves=4&view=lattice");
  await button(page, "Options").click();
  await button(page, "Picture").click();
  return page.getByRole("dialog", { name: "Picture" });
}

test("a game is saved as a picture, and copied @both", async ({ page, open }) => {
  const dialog = await openPicture(page, open);
  const svg = await saved(page, "SVG");
  expect(svg.name).toBe("divisor-nim-1-9.svg");
  expect(String(svg.bytes)).toContain("Still in play: 1, 2, 3, 5, 6, 7 and 9.");
  const { bytes } = await saved(page, "PNG");
  const width = Number(String(svg.bytes).match(/width="(\d+)"/)[1]);
  expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual(["PNG", 3 * width]);
  // The chunk that states 216 pixels to the inch, with its checksum.
  expect(bytes.toString("hex", 33, 54)).toBe("000000097048597300002138000021380145963160");
  await expectAccessible(page);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(dialog, "Copy").click();
  await expect(dialog).toContainText("Copied");
  const copied = async () => (await navigator.clipboard.read())[0].types;
  expect(await page.evaluate(copied)).toEqual(["image/png"]);
});

test("a page with no clipboard says how else to copy", async ({ page, open }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const dialog = await openPicture(page, open);
  await button(dialog, "Copy").click();
  await expect(dialog).toContainText(said("picture-copy-by-hand"));
});

test("a picture has the winner and names on screen, and sends no name @served", async ({
  page,
  open,
}) => {
  const name = "<b>*Zoë*&$& 明";
  await open("#n=12&moves=4,3&first=2");
  await button(page, "Options").click();
  await page.getByRole("textbox", { name: "Player 2" }).fill(name);
  await button(page, "Done").click();
  await tile(page, 2).click();
  await button(page, "More").click();
  await button(page, "Options").click();
  await expect(page.locator(".seat.lit")).toContainText(name);
  const sent = [];
  page.on("request", (request) => sent.push(request.postData()));
  await button(page, "Picture").click();
  const drawn = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      const bold = [...svg.querySelectorAll("text[font-weight]")].at(-1);
      return [bold.textContent, bold.previousElementSibling.getAttribute("stroke")];
    },
    String((await saved(page, "SVG")).bytes),
  );
  const shown = (lit) => [lit.textContent, getComputedStyle(lit).getPropertyValue("--pen")];
  expect(drawn).toEqual(await page.locator(".seat.lit").evaluate(shown));
  expect(sent.join()).not.toContain("Zo");
});

test("keys and announcements belong to the dialog in front", async ({ page, open }) => {
  await page.addInitScript(
    () => location.protocol === "about:" || localStorage.setItem("divisor-nim.projector", "on"),
  );
  const dialog = await openPicture(page, open);
  await expect(dialog).toBeVisible();
  const address = page.url();
  // Behind the dialog, these would choose the computer, swap the start, and undo.
  await page.evaluate(() => document.activeElement.blur());
  for (const key of ["c", "s", "Control+z"]) await page.keyboard.press(key);
  await expect(dialog.locator("[aria-live]")).toContainText(/Copied|will not copy/);
  await page.keyboard.press("d");
  await expect(dialog).toBeHidden();
  await page.keyboard.press("d");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(address);
});

test("a refusal shows in the dialog that asked, where it can be closed", async ({ page, open }) => {
  await open("#n=2^16*3^16&moves=&view=lattice");
  await button(page, "Options").click();
  await button(page, "Picture").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".notice")).toContainText("256");
  await button(dialog, "OK").click();
  await expect(page.locator(".notice")).toHaveCount(0);
});
