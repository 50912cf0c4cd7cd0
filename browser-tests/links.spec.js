import { button, expect, expectAccessible, expectLeft, test, tile } from "./harness.js";
import { expectLink, expectTurn, typeLine } from "./playing.js";
import { said } from "./said.js";

test("a damaged link keeps what is valid, and says what was dropped", async ({ page, open }) => {
  await open("#n%3D12%26moves%3D4%2C12%2C3.");
  await expectLeft(page, [1, 2, 3, 6]);
  await expect(page.locator(".notice")).toContainText(said("link-bad-moves", { first: 2 }));
  await expectLink(page, "#n=12&moves=4");
});

test("a game code can be pasted into the box for N", async ({ page, open }) => {
  await open();
  await typeLine(page, "n=2^70*3&moves=2");
  await expectLeft(page, [1, 3]);
  await page.reload();
  await expectTurn(page, "Player 2’s turn");
  await expectLink(page, "#n=2^70*3&moves=2");
});

test("a leader's link sets the game, and switches off hints and undo", async ({ page, open }) => {
  await open();
  await button(page, "Class link").click();
  await expect(page.getByText("works only on this device")).toBeVisible();
  await expect(page.locator(".qr")).toBeHidden();
  await expect(page.getByRole("textbox", { name: "Game code" })).toHaveText("");
  await page.getByLabel("Number").fill("225");
  await expect(page.getByRole("switch")).toHaveCount(0);
  await page.getByText("Change the settings").click();
  await button(page, "Play the computer").click();
  await button(page, "Perfect").click();
  for (const name of ["List the divisors first", "Hints", "Undo"]) {
    await page.getByRole("switch", { name }).click();
  }
  const code = "#n=225&moves=&opponent=perfect&hints=off&undo=off";
  await expect(page.getByRole("textbox", { name: "Game code" })).toHaveText(code);
  await page.getByText("Set a public address", { exact: true }).click();
  await page.getByLabel("Public address").fill("example.org/nim.html");
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveText(`https://example.org/nim.html${code}`);
  await expect(page.getByText("works only on this device")).toBeHidden();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Open it" }).click();
  await tile(page, 15).click();
  await expect(page).toHaveURL(/moves=15,\d+&/);
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("button", { name: /Undo|Hint|Review/ })).toHaveCount(0);
  await expect(page).toHaveURL(/moves=15,\d+&/);
});

test("the page gives the game's other names", async ({ page, open }) => {
  await open("#page=about");
  await expect(page.getByText("Schuh’s game of divisors")).toBeVisible();
  await expectAccessible(page);
});
