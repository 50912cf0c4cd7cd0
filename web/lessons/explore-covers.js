// The pictures on Explore's cards, each drawn by its lesson's own parts. They use numbers that no
// lesson sets, so that they give nothing away.

import { createBoard } from "../board/board.js";
import { ask } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { barDrawing } from "./atlas-rows.js";
import { labelBadge } from "./graph.js";
import { counters } from "./heaps.js";
import { miniature } from "./miniature.js";
import { createRectangle } from "./rectangle.js";

/** @import { Scene } from "../board/board.js" */

/** @typedef {(holder: HTMLElement) => unknown} Cover */

/**
 * @param {AbortSignal} signal
 * @returns {Record<string, Cover>} by the name of the lesson
 */
export function covers(signal) {
  /** @type {(scene: Scene) => Cover} */
  const board = (scene) => (holder) => {
    const { element, show } = createBoard({ label: "", small: true, aspect: 1, signal });
    holder.append(element);
    return show(scene);
  };
  return {
    puzzles: board({ n: "28", moves: ["14"], seatOf: () => 0 }),
    strategies: board({ n: "196", moves: ["49", "4"] }),
    backwards: (holder) => labelledMove(holder, signal),
    "class-list": rectangle,
    same: (holder) => Promise.all(["28", "45"].map((n) => board({ n, view: "grid" })(holder))),
    build: board({ n: "1, 2, 3, 4, 6, 9", view: "lattice" }),
    nim: heaps,
    conjectures: guesses,
    atlas: (holder) => bar(holder, signal),
  };
}

/**
 * @param {HTMLElement} holder
 * @param {AbortSignal} signal
 */
async function labelledMove(holder, signal) {
  const game = { n: "14", moves: [], mirrored: false, labelled: [0, 1, 2] };
  const { miniature: layout, positions } = await ask("/api/page/backwards", game, { signal });
  const nodes = positions
    .slice(0, 4)
    .map(({ left, label }) =>
      el(
        "span",
        { class: "node", "data-label": label },
        miniature(layout, left, left[0]),
        labelBadge(label),
      ),
    );
  holder.append(el("div", { class: "some-nodes" }, nodes.reverse()));
}

/** @param {HTMLElement} holder */
function rectangle(holder) {
  const { element, show } = createRectangle(20);
  holder.append(element);
  show({ rows: 4, columns: 5, spare: 0 });
}

/** @param {HTMLElement} holder */
function heaps(holder) {
  const piles = [4, 2, 5].map((size) => el("span", { class: "counters" }, counters(size)));
  holder.append(el("div", { class: "some-heaps" }, piles));
}

/** @param {HTMLElement} holder */
function guesses(holder) {
  const rows = [
    ["14", "14"],
    ["49", "7"],
    ["98", "?"],
  ].flatMap(([n, take]) => [
    el("span", { class: "chip" }, n),
    "→",
    el("span", { class: "chip guess" }, take),
  ]);
  holder.append(el("div", { class: "some-guesses" }, rows));
}

/**
 * @param {HTMLElement} holder
 * @param {AbortSignal} signal
 */
async function bar(holder, signal) {
  const bars = await ask("/api/page/bars", null, { signal });
  holder.append(...bars.filter(({ columns, rows }) => columns === 7 && rows === 6).map(barDrawing));
}
