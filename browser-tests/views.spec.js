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
