// Times what a player waits for in the offline file: the first board, and each move.
// Run by `cargo xtask bench-page`: node bench-play.js PAGE

import { ok } from "node:assert";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

const RUNS = 5;
/** A school Chromebook is about this many times slower than a laptop. */
const SLOWER = 6;
const LIMITS_MS = { playable: 1000, move: 100 };
/** Long enough for the strokes of the move before to have fallen. */
const REST_MS = 1200;
/** A finger holds the button down for about this long. */
const PRESS_MS = 100;
/** Each has a move that crosses out little, and one that crosses out most of the board. */
const GAMES = [
  { n: 12, view: "list", moves: [4, 3, 2] },
  { n: 72, view: "grid", moves: [36, 8, 2] },
  { n: 360, view: "lattice", moves: [180, 8, 2] },
  { n: 720, view: "lattice", moves: [360, 45, 2] },
  { n: 5040, view: "grid", moves: [2520, 63, 2] },
];

const address = pathToFileURL(process.argv[2]).href;
const browser = await chromium.launch({ executablePath: process.env.DIVISOR_NIM_CHROMIUM });

/**
 * Opens a game in a new page, with nothing cached, and gives the time until it could be played.
 * @param {string} link
 * @param {number} rate how many times slower the processor is made
 */
async function openGame(link, rate) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await page.goto(address + link, { waitUntil: "commit" });
  const ready = () => document.querySelector("button.tile[aria-label]") && performance.now();
  const milliseconds = await (await page.waitForFunction(ready)).jsonValue();
  return { page, milliseconds };
}

/**
 * Runs in the page. Its `time` is the browser's own, from a click to the next frame on the screen.
 * @param {HTMLElement} tile
 */
function watchMove(tile) {
  const since = performance.now();
  const shown = new Promise((resolve) => {
    const look = () => requestAnimationFrame(() => resolve(tile.classList.contains("taken")));
    tile.addEventListener("click", look);
  });
  const time = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      const click = list.getEntriesByName("click").find(({ startTime }) => startTime > since);
      if (click) resolve(click.duration);
    }).observe({ type: "event", durationThreshold: 16 });
    // The browser reports no click that is quicker than its threshold.
    const unreported = () => resolve(performance.eventCounts.get("click") > 0 ? 16 : Infinity);
    tile.addEventListener("click", () => setTimeout(unreported, 3000));
  });
  return { shown, time };
}

/** @param {(typeof GAMES)[number]} game */
async function timeMoves({ n, view, moves }) {
  const { page } = await openGame(`#n=${n}&moves=&view=${view}`, SLOWER);
  const times = [];
  for (const move of moves) {
    const tile = page.locator(`.tile[data-value="${move}"]`);
    await tile.hover();
    const watcher = await tile.evaluateHandle(watchMove);
    await page.waitForTimeout(REST_MS);
    await page.mouse.down();
    await page.waitForTimeout(PRESS_MS);
    await page.mouse.up();
    ok(await watcher.evaluate(({ shown }) => shown), `the next frame did not show ${move} taken`);
    times.push(await watcher.evaluate(({ time }) => time));
  }
  await page.close();
  return times;
}

/** @param {number} rate */
async function timeOpening(rate) {
  const { page, milliseconds } = await openGame("#n=12&moves=", rate);
  await page.close();
  return [milliseconds];
}

/**
 * The slowest of some waits, each of which is the median of its runs.
 * @param {() => Promise<number[]>} measure
 * @param {number} [limit]
 */
async function row(measure, limit) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure());
  const median = (_, wait) => runs.map((run) => run[wait]).sort((a, b) => a - b)[RUNS >> 1];
  const ms = Math.round(Math.max(...runs[0].map(median)));
  return limit ? { ms, limit, met: ms <= limit } : { ms };
}

try {
  const rows = {
    playable: await row(() => timeOpening(1), LIMITS_MS.playable),
    [`playable, ${SLOWER}x slower`]: await row(() => timeOpening(SLOWER)),
  };
  for (const game of GAMES) {
    const name = `slowest move on ${game.n} (${game.view}), ${SLOWER}x slower`;
    rows[name] = await row(() => timeMoves(game), LIMITS_MS.move);
  }
  console.log(`Chromium ${browser.version()}, median of ${RUNS}:`);
  console.table(rows);
} finally {
  await browser.close();
}
