import { button, expect, expectLeft, LAPTOP, PHONE, PROJECTOR, test, tile } from "./harness.js";

/** Runs in the page: whatever is cut off, overlaps or scrolls. */
function layoutFaults() {
  const root = document.documentElement;
  const room = document.querySelector(".board-room").getBoundingClientRect();
  const faults = [];
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (root.scrollHeight > root.clientHeight) faults.push("the page scrolls");
  const within = (a, b) =>
    a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom + 1;
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const boxes = [];
  for (const each of document.querySelectorAll(".tile")) {
    const box = each.getBoundingClientRect();
    const face = each.querySelector(".tile-face").getBoundingClientRect();
    if (!within(box, room)) faults.push(`${each.dataset.value} is cut off`);
    if (!within(face, box)) faults.push(`${each.dataset.value} spills out of its tile`);
    if (boxes.some((other) => overlap(box, other))) faults.push(`${each.dataset.value} overlaps`);
    boxes.push(box);
  }
  return faults;
}

for (const [size, numbers] of [
  [PHONE, [12, 36, 60, 360, 720]],
  [LAPTOP, [12, 36, 60, 360, 720, 4620, 5040]],
  [PROJECTOR, [12, 720, 5040]],
]) {
  test(`every view fits ${size.width}x${size.height}`, async ({ page, open }) => {
    await page.setViewportSize(size);
    await open();
    for (const n of numbers) {
      for (const view of ["list", "grid", "lattice"]) {
        await page.evaluate((hash) => location.assign(hash), `#n=${n}&moves=4&view=${view}`);
        await page.waitForSelector(`[data-view=${view}] .gone[data-value="${n}"]`);
        await expect.poll(() => page.evaluate(layoutFaults), `${n} as a ${view}`).toEqual([]);
      }
    }
  });
}

test("tiles travel into the grid on command, where play goes on", async ({ page, open }) => {
  await open("#n=18&moves=");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const watcher = await tile(page, 9).evaluateHandle((element) => ({
    done: new Promise((resolve) => {
      element.addEventListener("transitionend", (event) => {
        if (event.propertyName === "translate") resolve();
      });
    }),
  }));
  await button(page, "Grid").click();
  await watcher.evaluate(({ done }) => done);
  const [one, nine] = [await tile(page, 1).boundingBox(), await tile(page, 9).boundingBox()];
  expect(nine.y).toBeCloseTo(one.y, 0);
  await tile(page, 3).click();
  await expectLeft(page, [1, 2]);
});

test("the lattice uses the room, and lights the paths up from a number", async ({ page, open }) => {
  await open("#n=360&moves=&view=lattice");
  const [left, right] = [await tile(page, 8).boundingBox(), await tile(page, 9).boundingBox()];
  expect(right.x - left.x).toBeGreaterThan(LAPTOP.width * 0.7);
  // 36 has four multiples here, which make a square.
  await tile(page, 36).hover();
  await expect(page.locator("line.doomed")).toHaveCount(4);
  await page.mouse.move(0, 0);
  await expect(page.locator("line.doomed")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await tile(page, 45).focus();
  await expect(page.locator("line.doomed")).toHaveCount(3);
});

test("a phone shows all of a review, and opens a huge lattice on 1", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open("#page=review&n=72&moves=12,8,9&view=lattice");
  await expect(page.locator(".tile")).toHaveCount(12);
  await expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
  await expect(button(page, "More")).toBeInViewport({ ratio: 1 });
  await open("#n=720720&moves=&view=lattice");
  await expect(tile(page, 1)).toBeInViewport({ ratio: 1 });
});

test("a move undone while its strokes fall leaves no trace", async ({ page, open }) => {
  await open("#n=720&moves=&view=lattice");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await tile(page, 2).click();
  await expect(tile(page, 2)).toHaveClass(/taken/);
  await page.mouse.move(0, 0);
  await page.keyboard.press("Control+z");
  await expect(page.locator(".board .gone, .board .doomed")).toHaveCount(0);
  await page.keyboard.press("Control+y");
  await expectLeft(page, [1, 3, 5, 9, 15, 45]);
  await expect(page.locator("line:not(.gone)")).toHaveCount(7);
});
