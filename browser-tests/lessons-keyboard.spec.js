// The lessons, worked by keyboard alone.

import { button, expect, expectAccessible, expectLeft, test, tile } from "./harness.js";
import { link, message } from "./learning.js";
import { said } from "./said.js";

/** Presses Tab until the focus reaches the control, so one that Tab cannot reach fails. */
async function tabTo(control) {
  await control.waitFor();
  const stepsAway = (target) => {
    const stops = [...document.querySelectorAll("a, button, input, select, :focus")].filter(
      (each) => each === document.activeElement || (each.tabIndex >= 0 && each.offsetParent),
    );
    return stops.indexOf(target) - stops.indexOf(document.activeElement);
  };
  // A board that arrives after the count adds a stop, so a miss is counted again.
  await expect(async () => {
    const steps = await control.evaluate(stepsAway);
    for (let step = 0; step < Math.abs(steps); step += 1) {
      await control.page().keyboard.press(steps > 0 ? "Tab" : "Shift+Tab");
    }
    expect(await control.evaluate((target) => target === document.activeElement)).toBe(true);
  }).toPass({ timeout: 20_000 });
}

async function press(control) {
  await tabTo(control);
  await control.page().keyboard.press((await control.getAttribute("role")) ? "Space" : "Enter");
}

async function type(box, text) {
  await tabTo(box);
  await box.page().keyboard.type(text);
}

async function take(page, value) {
  await tile(page, value).first().waitFor();
  await page.keyboard.type(`${value}\n`);
}

test("the class lists 24 and 36", async ({ page, open }) => {
  await open("#page=explore");
  await expectAccessible(page);
  await press(link(page, "Find every divisor"));
  const found = page.locator(".chip");
  await expect(found).toHaveText(["…"]);
  for (let step = 0; step < 5; step += 1) await press(button(page, "Show me"));
  await expect(found).toHaveText(["1", "2", "3", "4", "6", "8", "12", "24"]);
  await expect(message(page)).toContainText("5 × 5 is more than 24");

  await type(page.getByLabel("N", { exact: true }), "36");
  await press(button(page, "Go"));
  await expect(page.locator(".big-number")).toHaveText("36");
  await press(button(page, "Primes"));
  await expect(page.getByText("Which primes make 36?")).toBeVisible();
  for (let step = 0; step < 5; step += 1) await press(button(page, "Show me"));
  await expect(found).toHaveText(["1", "2", "4", "3", "6", "12", "9", "18", "36"]);
  await expectAccessible(page);
});

test("12, 18 and 20 are one game", async ({ page, open }) => {
  await open("#page=same");
  await take(page, 4);
  await expectLeft(page.getByRole("group", { name: "18 =" }), [1, 2, 3, 6]);
  await expectLeft(page.getByRole("group", { name: "20 =" }), [1, 2, 5, 10]);
  await expect(message(page)).toHaveText("4 on 12, 9 on 18 and 4 on 20 are the same move.");
  await press(page.getByRole("switch", { name: "Chocolate" }));
  await expect(page.locator(".board[data-view=grid]")).toHaveCount(4);
  await press(tile(page.getByRole("group", { name: "18 =" }), 6));
  await expectLeft(page.getByRole("group", { name: "Chomp" }), [1, 2, 3]);
  await expectAccessible(page);
});

test("mirroring wins on 100, and stealing is explained", async ({ page, open }) => {
  await open("#page=strategies&stage=mirror&n=100");
  await take(page, 10);
  const left = page.locator(".tile:not(.gone) .tile-face");
  const mirror = { 2: 5, 5: 2, 4: 25, 25: 4 };
  for (let most = 4; most > 1; most -= 2) {
    await expect.poll(() => left.count()).toBeLessThanOrEqual(most);
    await expect(page.locator(".board-field")).not.toHaveClass(/frozen/);
    const made = await page.locator(".tile.taken").count();
    await expect(page).toHaveURL(new RegExp(`moves=(\\d+,){${made - 1}}\\d`));
    const reply = page.url().match(/moves=[\d,]*,(\d+)/)[1];
    await take(page, mirror[reply]);
    if (reply === "2" || reply === "5") break;
    await expect(tile(page, mirror[reply])).toHaveClass(/gone/);
  }
  await expect(message(page)).toContainText("You win");

  await press(link(page, "All steps"));
  await press(link(page, "Going second"));
  await press(link(page, "Show the idea"));
  for (let step = 0; step < 4; step += 1) await press(button(page, "Next"));
  await expect(page.locator(".idea")).toContainText(said("step-stealing-5"));
  await expectAccessible(page);
  await press(link(page, "All steps"));
  await expect(link(page, "Going second")).toContainText("Done");
  await expectAccessible(page);
});

test("the puzzles 72 and 360 are set", async ({ page, open }) => {
  await open("#page=puzzles");
  await press(page.getByRole("button", { name: "Whole boards" }));
  await press(link(page, "Whole boards 72").first());
  await take(page, 72);
  await expect(message(page)).toHaveText(said("puzzle-wrong", { value: 72 }));
  await expectAccessible(page);
  await take(page, 12);
  await expect(message(page)).toContainText(said("puzzle-right", { value: 12 }));
  await press(link(page, "All puzzles"));
  await type(page.getByLabel("Any board"), "360");
  await press(button(page, "Go"));
  await take(page, 6);
  await expect(message(page)).toContainText(said("puzzle-right", { value: 6 }));
});

test('"always take N" is put to the test', async ({ page, open }) => {
  await open("#page=conjectures");
  for (const n of ["24", "36", "54"]) {
    await type(page.getByLabel("N", { exact: true }), n);
    await type(page.getByLabel("Winning move"), n);
    await press(button(page, "Add"));
    await expect(message(page)).toHaveText(`Added ${n} on ${n}.`);
  }
  await expect(page.locator(".checked")).toHaveCount(0);
  await press(button(page, "Check all"));
  await expect(page.locator(".checked")).toHaveText(["Wins", "Does not win", "Wins"]);
  await press(page.getByRole("switch", { name: "Group by shape" }));
  await expect(page.locator("tbody th")).toHaveText([/4×2/, /24/, /54/, /3×3/, /36/]);
  await expectAccessible(page);
});

test("12 is worked backwards", async ({ page, open }) => {
  await open("#page=backwards");
  await press(button(page, "Winning"));
  await expect(message(page)).toHaveText("Look again. Only 1 is left, so you must take it.");
  await press(button(page, "Losing"));
  await expect(button(page, "1: losing")).toBeVisible();
  await press(button(page, "Next"));
  await press(button(page, "Winning"));
  await expect(message(page)).toContainText("Yes, winning. Take 2");
  await chooseByArrows(page, "1, 2, 3: no label");
  await press(button(page, "Losing"));
  await expect(message(page)).toContainText(said("backwards-too-soon", { take: 2 }));
  await expect(page.locator(".node.pointed")).toHaveAccessibleName("1, 3: no label");
});

test("the last label finishes a board, and its losing positions are shown", async ({
  page,
  open,
}) => {
  await open("#page=backwards&n=12");
  const labelled = page.locator(".node[data-label]");
  for (let count = 1; count <= 9; count += 1) {
    await button(page, "Show one").press("Enter");
    await expect(labelled).toHaveCount(count);
  }
  await page.reload();
  await expect(message(page)).toContainText(said("backwards-finished"));
  await press(button(page, "Losing ones"));
  await expect(page.locator(".gallery li")).toHaveCount(3);
});

/** Goes back one level, and along it until the position is found. */
async function chooseByArrows(page, name) {
  await tabTo(page.locator(".node[aria-pressed=true]"));
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowDown"]) {
    await page.keyboard.press(key);
    if ((await page.locator(":focus").getAttribute("aria-label")) === name) return;
  }
  throw new Error(`The arrow keys did not reach ${name}`);
}
