// Every screen in the made-up language, whose text is 40% longer than English.

import { expect, LAPTOP, PHONE, test } from "./harness.js";
import { textFaults } from "./text-faults.js";

/** Each is a link, and then the controls to press there, by their letters in projector mode. */
const SCREENS = [
  ["opponent=easy&rule=mirrored&hints=off"],
  ["n=24&list=1,5", "d", "h"],
  ["n=360&moves=4&view=lattice&first=2", "h", "h"],
  ["n=60&moves=", "h", "h", "y", "y"],
  ["n=12&moves=4,3,2&opponent=perfect&seed=1"],
  ["n=12&moves=4,3,2", "d", "o"],
  ["page=review&n=72&moves=4,6,9", "m", "a"],
  ["page=review&n=72&moves=4,6&view=grid", "f", "m", "i"],
  ["page=setup&n=36&moves=12"],
  ["page=share&n=12&moves=4&opponent=easy", "d", "x"],
  ["n=2^1000", "a", "l"],
  ["page=print&week=3&rule=mirrored"],
  ["page=lead&week=3"],
  ["page=lead&week=3&step=4&answer=on"],
  ["page=about"],
  ["page=explore"],
  ["page=progress"],
  ["page=puzzles"],
  ["page=puzzles&puzzle=warm-up/3"],
  ["page=strategies"],
  ["page=strategies&stage=mirror"],
  ["page=strategies&stage=mirror&n=100"],
  ["page=backwards&n=12"],
  ["page=backwards&n=720&moves=4,3"],
  ["page=nim"],
  ["page=nim&n=72&moves=6&show=heaps"],
  ["page=class-list&n=36"],
  ["page=class-list&by=taps"],
  ["page=same&n=12&moves=4"],
  ["page=build"],
  ["page=build&numbers=1,2,3,6&on=2"],
  ["page=conjectures"],
  ["page=conjectures&show=rule&test=else:n"],
  ["page=atlas"],
  ["page=atlas&show=missing&n=720"],
  ["page=strategies&stage=three-primes&idea=9"],
  ["page=nim&idea=5"],
  ["page=build&idea=4"],
  ["page=atlas&show=shapes&filter=several"],
];

/** Counts the page's calls, so that a test can wait until none has been open for a few frames. */
function countCalls() {
  const fetchAsUsual = fetch;
  let [open, quietFrames] = [0, 0];
  window.fetch = (...request) => {
    [open, quietFrames] = [open + 1, 0];
    return fetchAsUsual(...request)
      .then((response) =>
        response
          .clone()
          .blob()
          .then(() => response),
      )
      .finally(() => (open -= 1));
  };
  window.settled = async () => {
    for (quietFrames = 0; quietFrames < 3; quietFrames = open ? 0 : quietFrames + 1) {
      await new Promise(requestAnimationFrame);
    }
  };
}

/** Runs in the page. */
async function press(letter) {
  const all = [...document.querySelectorAll(`[data-key="${letter}"]`)];
  all.find((each) => each.checkVisibility({ visibilityProperty: true })).click();
  await window.settled();
}

for (const [device, viewport] of Object.entries({ phone: PHONE, projector: LAPTOP })) {
  test(`on a ${device}, no text is untranslated, cut off or overlapping`, async ({
    page,
    open,
  }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.addInitScript(countCalls);
    await open("#lang=en-XA");
    if (device === "projector") await page.evaluate(press, "p");
    const faults = [];
    for (const [link, ...letters] of SCREENS) {
      const heading = await page.locator("h1").elementHandle();
      await page.evaluate((hash) => location.assign(hash), `#${link}&lang=en-XA`);
      await heading.waitForElementState("hidden");
      await page.evaluate(() => window.settled());
      for (const letter of [null, ...letters]) {
        if (letter) await page.evaluate(press, letter);
        const found = await page.evaluate(textFaults);
        faults.push(...found.map((fault) => `${link}, ${letter ?? "at first"}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test("each kind of fault is found", async ({ page }) => {
  await page.setContent(`
    <p>Plain</p>
    <p style="width: 1em; overflow: hidden">Lóóóng</p>
    <p>Úp</p><p style="margin-top: -2em">Dówn</p>
    <input size="2" placeholder="Lóóóng hínt">`);
  expect(await page.evaluate(textFaults)).toEqual([
    "untranslated: Plain",
    "cut off: Lóóóng",
    "overlapping: Úp and Dówn",
    "cut off: Lóóóng hínt",
  ]);
});
