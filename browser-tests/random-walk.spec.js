// A clumsy player at random. After every step the board must be what its link says.

import { expect, PHONE, test } from "./harness.js";

const STEPS = 70;
const SETTINGS = /undo=off|hints=off/g;

/** The Park-Miller generator, so that a failure repeats. */
function dice(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

/** Runs in the page, and knows only divisibility. Gives a fault, or null. */
function disagreement() {
  const keys = new URLSearchParams(location.hash.slice(1));
  const items = (key) => (keys.get(key) ?? "").split(",").filter(Boolean).map(Number);
  const screen = document.querySelector("main");
  if (screen.inert || (keys.get("opponent") && /Computer’s turn/.test(screen.textContent)))
    return "busy";
  const expected =
    keys.get("page") ?? (keys.has("moves") ? "play" : keys.has("n") ? "listing" : "home");
  if (screen.dataset.screen !== expected) return `${screen.dataset.screen} for ${location.hash}`;
  const texts = (selector) =>
    [...screen.querySelectorAll(selector)].map((each) => each.firstChild.textContent).join();
  if (expected === "listing")
    return texts(".entries .chip") === items("list").join() ? null : "the list";
  if (expected !== "play" && expected !== "review") return null;
  const n = Number(keys.get("n"));
  const moves = [...items("moves").slice(0, Number(keys.get("at") ?? Infinity)), ...items("line")];
  const all = Array.from({ length: n }, (_, index) => index + 1).filter((d) => n % d === 0);
  const left = all.filter((d) => moves.every((taken) => d % taken !== 0)).join();
  const shown = texts(".tile:not(.gone) .tile-face");
  return shown === left ? null : `${shown} for ${location.hash}`;
}

for (const [seed, link, touch] of [
  [11, "#n=360&moves=&hints=off", false],
  [12, "#n=72&moves=&opponent=easy&undo=off", true],
]) {
  test.describe(touch ? "on a phone" : "on a laptop", () => {
    test.use(touch ? { viewport: PHONE, hasTouch: true, isMobile: true } : {});

    test("no run of taps, double clicks and keys parts the board from its link", async ({
      page,
      open,
    }) => {
      test.slow();
      const roll = dice(seed);
      const choose = (options) => options[roll(options.length)];
      /** Aims at a control as it is now, as a finger does, whatever then moves. */
      async function press(selector, times) {
        const points = await page.locator(selector).evaluateAll((all) =>
          all
            .map((each) => each.getBoundingClientRect())
            .filter((box) => box.width > 0 && box.bottom < innerHeight)
            .map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
        );
        const point = points[roll(points.length || 1)];
        if (!point) return;
        if (!touch) return page.mouse.click(...point, { clickCount: times });
        for (let tap = 0; tap < times; tap += 1) await page.touchscreen.tap(...point);
      }
      const controls =
        ":is(.toolbar, .talk, .actions, .suggested) button:not([data-key=s], .toolbar [data-key=o])";
      const keys = [
        "2",
        "3",
        "1",
        "Enter",
        "Backspace",
        "Control+z",
        "Control+y",
        "PageDown",
        "Escape",
      ];
      let depth = 0;
      const deeds = [
        () => press("button.tile:not(.gone, .poison)", 2),
        () => press("button.tile:not(.poison)", 1),
        () => press(controls, 1 + roll(2)),
        () => press("[data-screen=listing] [data-key=s], [data-screen=home] .chip", 2),
        () => page.keyboard.press(choose(keys)),
        () => page.keyboard.type(`${choose([4, 6, 9, 12, 18, 7])}\n`),
        () =>
          roll(3) === 0
            ? page.reload()
            : depth > 0 && page.goBack().then(() => roll(2) && page.goForward()),
      ];

      await open(link);
      const start = await page.evaluate(() => navigation.currentEntry.index);
      const visited = new Set();
      for (let step = 0; step < STEPS; step += 1) {
        await choose(deeds)();
        await expect
          .poll(() => page.evaluate(disagreement), { message: `step ${step}`, intervals: [30] })
          .toBeNull();
        expect(page.url().match(SETTINGS)).toEqual(link.match(SETTINGS));
        depth = (await page.evaluate(() => navigation.currentEntry.index)) - start;
        visited.add(page.url());
      }
      expect(visited.size).toBeGreaterThan(10);
      await expect(page.locator(".notice")).toHaveCount(0);
    });
  });
}

/** Runs in the page. Gives the board or rule on the screen, or null unless the link says the same. */
function workOnScreen() {
  const keys = new URLSearchParams(location.hash.slice(1));
  const screen = document.querySelector("main");
  const all = (selector) => [...screen.querySelectorAll(selector)];
  if (screen.inert || (screen.dataset.screen !== keys.get("page") && keys.has("page"))) return null;
  if (keys.has("from")) return "visit";
  const range = (_, from, to) => Array.from({ length: to - from + 1 }, (_, at) => at + +from);
  const menus = (line) => [...line.querySelectorAll("select")].map(({ value }) => value).join(":");
  const [shown, linked] = {
    build: () => [
      all(".tile").map((tile) => tile.dataset.value),
      keys.get("numbers")?.replace(/(\d+)\.\.(\d+)/g, range),
    ],
    conjectures: () => [all(".rule-lines li").map(menus), keys.get("draft") ?? keys.get("test")],
    backwards: () => [
      all(".node").length && all(".graph [data-label]").length,
      all(".node").length ? String(keys.get("labelled")?.split(",").length ?? 0) : "",
    ],
  }[keys.get("page")]();
  return String(shown) === linked ? linked : null;
}

test("no run of actions, links, reloads and Backs in the lessons loses work or a setting @served", async ({
  page,
  open,
}) => {
  test.slow();
  const roll = dice(19);
  const choose = (options) => options[roll(options.length)];
  const press = (key) => page.locator(`main [data-key=${key}]`).first().dispatchEvent("click");
  let calls = 0;
  page.on("request", () => (calls += 1));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, () => (calls -= 1));
  // Keys of the controls that make something, of those that do not, and of those that leave.
  const lessons = [
    { bare: "page=build", sent: "numbers=1,2,4", edits: "n", others: "udkm", leaves: "ys" },
    { bare: "page=conjectures&show=rule", sent: "draft=square:n", edits: "a", others: "bd" },
    { bare: "page=backwards&n=12", sent: "labelled=0", edits: "ssr", others: "n" },
  ];
  const here = () => lessons.find(({ bare }) => page.url().includes(bare.split("&")[0]));
  const follow = (keys) => page.evaluate((hash) => location.assign(hash), `#${keys}&undo=off`);
  async function settled() {
    let [last, work] = [null, null];
    const isStill = async () => {
      [last, work] = [work, await page.evaluate(workOnScreen)];
      return work !== null && work === last && calls <= 0;
    };
    await expect.poll(isStill, { intervals: [40] }).toBe(true);
    return work;
  }

  await open("#page=build&undo=off");
  const start = await page.evaluate(() => navigation.currentEntry.index);
  /** The last thing made in each lesson, which its bare link must open. */
  const made = new Map();
  let [work, checked] = [await settled(), 0];
  for (let step = 0; step < STEPS; step += 1) {
    const [lesson, kind, old] = [here(), roll(10), work];
    const other = choose(lessons);
    const depth = (await page.evaluate(() => navigation.currentEntry.index)) - start;
    const isBare = kind < 2 || (kind < 3 && depth === 0);
    if (isBare) await follow(other.bare);
    else if (kind < 3 || work === "visit") await page.goBack();
    else if (kind < 4) await (roll(2) ? page.reload() : follow(`${other.bare}&${other.sent}`));
    else if (kind < 8) await press(choose(lesson.edits));
    else await press(choose(kind > 8 && lesson.leaves ? lesson.leaves : lesson.others));
    work = await settled();

    if (isBare && made.has(other)) {
      expect(work, `step ${step}`).toBe(made.get(other));
      checked += 1;
    } else if (!isBare && kind >= 4 && old !== "visit" && work !== "visit" && work !== old) {
      // After an undo or another starter, either version may be the newest.
      if (kind < 8) made.set(lesson, work);
      else made.delete(lesson);
    }
    const explore = await page.locator("#masthead a[href*=explore]").getAttribute("href");
    expect(explore, `step ${step}`).toBe("#page=explore&undo=off");
  }
  expect(checked).toBeGreaterThan(3);
  await expect(page.locator(".notice")).toHaveCount(0);
});
