// The lessons on a projector, on a phone either way up, and on paper.

import { button, expect, expectNoSidewaysScroll, PHONE, test, tile } from "./harness.js";
import { link, message } from "./learning.js";
import { said } from "./said.js";

const SIDEWAYS = { width: 640, height: 360 };
const OLD_PROJECTOR = { width: 1024, height: 768 };

/** Each with something that is there once it is drawn. */
const FILLING = [
  ["puzzles&puzzle=72", ".tile"],
  ["strategies&stage=stealing&n=60", ".tile.taken"],
  ["strategies&stage=three-primes&idea=9", ".tile"],
  ["class-list&n=36&step=7", ".chip"],
  ["class-list&n=36&by=taps&tapped=4", ".chip"],
  ["same&n=12&moves=4", ".tile"],
  ["backwards&n=12", ".node"],
  ["build&numbers=1..12&on=2", ".tile"],
  ["nim&show=balance", ".bundle"],
  ["nim&any=1&show=heaps", ".counters"],
  ["nim&idea=8", ".counters"],
];
const SCROLLING = [
  ["explore", "a.card"],
  ["puzzles", ".next-puzzle .tile"],
  ["strategies", ".path a"],
  ["conjectures", ".conjecture-form"],
  ["atlas&show=numbers", "td"],
  ["atlas&show=pictures", ".bars li"],
  ["atlas&show=missing", ".coverage"],
  ["backwards&n=720", ".gallery li"],
];

/** Changes the link without loading the page again, which is quicker. */
async function visit(page, [address, part]) {
  await page.evaluate((hash) => {
    document.querySelector("main").replaceChildren();
    location.hash = hash;
  }, `page=${address}`);
  await page.locator(part).first().waitFor();
}

test("on a projector each control has a letter of its own", async ({ page, open }) => {
  await page.setViewportSize(OLD_PROJECTOR);
  await open("#page=about");
  await button(page, "Projector").click();
  // The members of a long list are reached by typing their number, or by Tab and the arrows.
  const members = ".tile, .node, .move-box, .tap-pad *, .shelves a, tr *, .bars *, .gallery *";
  // The language is chosen once, before the hour, and takes no letter from the lessons.
  const others = `${members}, .language *`;
  const controls = page.locator(`:is(a, button, input, select):not(${others}):visible`);
  for (const screen of [...FILLING, ...SCROLLING]) {
    await visit(page, screen);
    const letters = await controls.evaluateAll((all) =>
      all.map((each) => each.closest("[data-key]")?.dataset.key ?? `none: ${each.outerHTML}`),
    );
    const faults = letters.filter((each, at) => each.length > 1 || letters.indexOf(each) !== at);
    expect(faults, screen[0]).toEqual([]);
    await expectNoSidewaysScroll(page);
    if (!FILLING.includes(screen)) continue;
    const size = (line) => Number.parseFloat(getComputedStyle(line).fontSize);
    expect(await message(page).evaluate(size), screen[0]).toBeGreaterThan(24);
  }
});

test("on a phone the message and the buttons are in view", async ({ page, open }) => {
  await open("#page=about");
  for (const size of [PHONE, SIDEWAYS]) {
    await page.setViewportSize(size);
    for (const screen of FILLING) {
      await visit(page, screen);
      for (const part of await page
        .locator(":is(.dock, .panel) :is(.message, .button):visible")
        .all()) {
        await expect(part, screen[0]).toBeInViewport({ ratio: 0.99 });
      }
      await expectNoSidewaysScroll(page);
    }
  }
});

test("a button that is pressed again and again stays in one place", async ({ page, open }) => {
  await open("#page=about");
  for (const size of [PHONE, OLD_PROJECTOR]) {
    await page.setViewportSize(size);
    for (const [address, name, presses] of [
      ["class-list&n=24", "Show me", 5],
      ["class-list&n=720&by=primes", "Show me", 6],
      ["strategies&stage=mirror&idea=0", "Next", 4],
      ["backwards&n=12", "Show one", 4],
    ]) {
      await visit(page, [address, `button:text-is("${name}"), button > :text-is("${name}")`]);
      const control = button(page, name);
      const place = await control.boundingBox();
      for (let press = 0; press < presses; press += 1) {
        const before = page.url();
        await control.press("Enter");
        await expect.poll(() => page.url()).not.toBe(before);
        const { x, y } = await control.boundingBox();
        expect(Math.hypot(x - place.x, y - place.y), address).toBeLessThan(1.5);
      }
    }
  }
});

test("one click too many does not skip the end of an idea", async ({ page, open }) => {
  await open("#page=strategies&stage=mirror&idea=3");
  await button(page, "Next").dblclick({ delay: 120 });
  await expect(message(page)).toContainText(said("step-mirror-5"));
  await expect(link(page, "Next step")).toBeVisible();
});

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a first tap previews, and no tile moves before the second", async ({ page, open }) => {
    await open("#page=about");
    for (const address of ["puzzles&puzzle=30", "same&n=30", "strategies&stage=three-primes"]) {
      await visit(page, [address, ".tile"]);
      const target = tile(page, 30).first();
      await target.hover();
      const place = await target.boundingBox();
      if (address.startsWith("puzzles")) await button(page, "Hint").press("Enter");
      await target.tap();
      await expect(message(page)).toContainText(said("preview-tap-again"));
      expect(await target.boundingBox()).toEqual(place);
      await page.waitForTimeout(350);
      await target.tap();
      await expect(target).toHaveClass(/taken/);
    }
  });
});

test("a lesson prints whole, in dark ink", async ({ page, open }) => {
  const PAPER = { width: 700, height: 960 };
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [address, part, count] of [
    ["backwards&n=60&labelled=0,1", ".node", 49],
    ["puzzles", ".shelves a", 65],
    ["same&n=60&view=grid", ".tile", 36],
  ]) {
    await page.setViewportSize({ width: 1920, height: 1080 });
    await page.emulateMedia({ media: "screen" });
    await open(`#page=${address}`);
    await expect(page.locator(part)).toHaveCount(count);
    const arrows = () => page.locator(".arrows").evaluateAll((all) => all.map((a) => a.innerHTML));
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    const measured = await arrows();
    await page.emulateMedia({ media: "print" });
    await page.setViewportSize(PAPER);
    const fits = (all, width) =>
      all.filter((each) => {
        const box = each.getBoundingClientRect();
        return box.width > 0 && box.left >= 0 && box.right <= width;
      }).length;
    expect(await page.locator(part).evaluateAll(fits, PAPER.width), address).toBe(count);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("color", "rgb(0, 0, 0)");
    // The arrows that were drawn before the page took the paper's layout are still the right ones.
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await arrows()).toEqual(measured);
  }
});
