// Which language the page speaks, and changing it.

import { button, expect, expectAccessible, expectLeft, PHONE, test, tile } from "./harness.js";
import { expectSpoken, expectTurn, message } from "./playing.js";

test("the switch keeps the game, its undo and its review, and is remembered", async ({
  page,
  open,
}) => {
  await open("#n=12&moves=4,3");
  await button(page, "Undo").click();
  await expectLeft(page, [1, 2, 3, 6]);
  await page.getByLabel("Language").selectOption("Español");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page).toHaveTitle("Partida con 12 · Nim de divisores");
  await expect(message(page)).toHaveText("El Jugador 1 eligió el 4 y tachó también el 12.");
  await button(page, "Rehacer").click();
  await expectLeft(page, [1, 2]);

  await button(page, "Repasar").click();
  await button(page, "Anterior").click();
  await expect(message(page)).toContainText("Jugada 1");
  await page.getByLabel("Idioma").selectOption("English");
  await expect(message(page)).toContainText("Move 1");
  await page.getByLabel("Language").selectOption("Español");
  await expect(message(page)).toContainText("Jugada 1");
  await open();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Elige un número");
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX", viewport: PHONE });

  test("a game is played and shared in Spanish", async ({ page, open }) => {
    await open("#n=12&moves=&opponent=perfect&seed=1");
    await expectTurn(page, "Te toca");
    await tile(page, 4).click();
    await expectSpoken(page, "Elegiste el 4 y tachaste también el 12.");
    await expectSpoken(page, "La computadora eligió el 6.");
    await expect(tile(page, 12)).toHaveAccessibleName("12, tachado por ti");
    await expectAccessible(page);
    await button(page, "Compartir").click();
    await expect(page.getByRole("textbox", { name: "Enlace" })).toHaveText(/&lang=es$/);
  });

  test("a link's language comes before the browser's", async ({ page, open }) => {
    await open("#n=12&moves=&lang=en");
    await expectTurn(page, "Player 1’s turn");
    await page.getByRole("link", { name: "Print" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Print for a club hour");
  });
});

test("a pack in Spanish is saved under a Spanish name", async ({ page, open }) => {
  await open("#page=print&week=2&lang=es");
  const saved = page.waitForEvent("download");
  await button(page, "Descargar el cuadernillo").click();
  expect((await saved).suggestedFilename()).toBe("divisor-nim-semana-2-cuadernillo.pdf");
});
