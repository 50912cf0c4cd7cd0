// No Back, reload or setting loses a game, and no link drops a setting.

import { button, expect, expectAccessible, expectLeft, test, tile } from "./harness.js";
import { expectLink, expectTurn, message } from "./playing.js";
import { said } from "./said.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("the browser's Back never forgets the moves made since", async ({ page, open }) => {
  for (const [there, back] of [
    ["Review", () => button(page, "Back to the game")],
    ["Share", () => link(page, "Back")],
  ]) {
    const n = there === "Review" ? 360 : 720;
    await open(`#n=${n}`);
    await button(page, "Skip the list").click();
    await tile(page, 90).click();
    await button(page, there).click();
    await back().click();
    await tile(page, 24).click();
    await tile(page, 45).click();
    await expectLink(page, `#n=${n}&moves=90,24,45`);
    await page.goBack();
    await back().click();
    await expectLink(page, `#n=${n}&moves=90,24,45`);
    await page.evaluate(() => history.go(-3));
    await expect(page.getByLabel("Divisors to add")).toBeVisible();
    await page.reload();
    await button(page, "Back to the game").click();
    await expectLink(page, `#n=${n}&moves=90,24,45`);
  }
});

test("a discarded game has a way back that survives a reload", async ({ page, open }) => {
  const game = "#n=72&moves=36,8,9&undo=off";
  await open(game);
  await button(page, "Options").click();
  await page.getByLabel("Player 2 starts").click();
  await expect(button(page, "The game on 72, 3 moves")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Done").click();
  await page.reload();
  await button(page, "Back to the game before").click();
  await expectLink(page, game);

  await link(page, "Divisor nim").click();
  await expectLink(page, "#undo=off");
  await page.reload();
  await button(page, "Back to your game on 72").click();
  await expectLink(page, game);
});

test("a rematch keeps the score, and undo and its swap to itself", async ({ page, open }) => {
  await open("#n=6&moves=6,2,3&opponent=perfect&seed=1");
  await button(page, "Rematch").click();
  await expectLink(page, "#n=6&moves=6&opponent=perfect&first=computer&seed=2");
  await expect(button(page, "Undo")).toBeDisabled();
  await tile(page, 2).click();
  await expect(page.getByRole("img", { name: "Games won: 1" })).toHaveCount(2);
  await page.reload();
  await expect(page.getByRole("img", { name: "Games won: 1" })).toHaveCount(2);
  await expectAccessible(page);
  await page.evaluate(() => location.assign("#n=6&moves=6,2,3&opponent=perfect"));
  await button(page, "Next: 10").click();
  await expectLink(page, "#n=10&opponent=perfect");
});

test("the leader's settings are shown, and every link carries them", async ({ page, open }) => {
  const settings = "opponent=hard&first=computer&rule=mirrored&hints=off&undo=off&view=grid";
  await open(`#n=12&${settings}`);
  await link(page, "Explore").click();
  await expectLink(page, `#page=explore&${settings}`);
  await link(page, "Divisor nim").click();
  await expectLink(page, `#${settings}`);
  await expect(page.locator(".in-force")).toHaveText(
    "The computer starts · Mirrored rule · Hints off · Undo off · View: grid",
  );
  await expect(page.locator(".how-to-play")).toContainText("all its divisors");
  await expect(page.locator(".how-to-play")).not.toContainText("take 1");
  await button(page, "18").click();
  await expectLink(page, `#n=18&${settings}`);
});

test("the class link's form is as it was after trying the link", async ({ page, open }) => {
  await open();
  await button(page, "Class link").click();
  const code = page.getByRole("textbox", { name: "Game code" });
  await page.getByText("Change the settings").click();
  await page.getByRole("switch", { name: "Hints" }).click();
  await page.getByLabel("Number").fill("36");
  await expect(code).toHaveText("#n=36&hints=off");
  await page.getByLabel("Number").fill("36o");
  await expect(code).toHaveText("");
  await expect(page.getByText("Open it")).not.toHaveAttribute("href");
  await page.getByLabel("Number").fill("36");
  await link(page, "Open it").click();
  await expectLink(page, "#n=36&hints=off");
  await page.goBack();
  await expect(page.getByLabel("Number")).toHaveValue("36");
  await expect(page.getByRole("list", { name: "Settings" })).toContainText("Hints off");
  await page.getByText("Change the settings").click();
  await expect(page.getByRole("switch", { name: "Hints" })).not.toBeChecked();
  await expect(page.getByRole("switch", { name: "Mirrored rule" })).toBeHidden();
});

test("a link copied with a slip gets a remark", async ({ page, open }) => {
  await open("#n=36&hint=off");
  await expect(page.locator(".notice")).toContainText('Did you mean "hints=off"?');
  await open("#36&hints=off");
  await expect(page.locator(".notice")).toContainText('Did you mean "n=36"?');
});

test("a better move can be played on against the same opponent", async ({ page, open }) => {
  await open("#n=12&moves=4,6,2,3&opponent=perfect&seed=1");
  await button(page, said("finale-why")).click();
  await expect(page).toHaveURL(/page=review.*at=1/);
  for (const [key, move] of [
    ["PageDown", 2],
    ["ArrowRight", 3],
    ["ArrowLeft", 2],
    ["PageUp", 1],
  ]) {
    await expect(message(page)).not.toBeEmpty();
    await page.keyboard.press(key);
    await expect(page).toHaveURL(new RegExp(`at=${move}`));
    await expect(message(page)).not.toContainText("you take");
  }
  await button(page, "Try again").click();
  await expect(message(page)).toContainText(said("review-seek", { number: 4 }));
  await tile(page, 12).click();
  await expect(message(page)).toContainText(said("review-wins-briefly", { name: 12 }));
  await page.reload();
  await expectLeft(page, [1, 2, 3, 4, 6]);
  await button(page, "Play on from here").click();
  await expect(page).toHaveURL(/#n=12&moves=12,\d&opponent=perfect&seed=1$/);
  await expectTurn(page, "Your turn");
  await button(page, "Back to the game before").click();
  await expectTurn(page, "Computer wins");
});

test("the review of 1 offers no move", async ({ page, open }) => {
  await open("#page=review&n=1&moves=");
  await expect(message(page)).toHaveText("Only 1 is left. There is no move to make.");
});

test("a long game that there is no room to keep is mentioned", async ({ page, open }) => {
  const long = (digit) => `#n=12&list=${Array(900).fill(digit.repeat(99))}`;
  await open(long("1"));
  await expect(page.locator(".notice")).toHaveCount(0);
  await page.evaluate((hash) => location.assign(hash), long("2"));
  await expect(page.locator(".notice")).toContainText(said("game-earlier-dropped"));
});
