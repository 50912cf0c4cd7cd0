// A number as squares in equal rows, and the divisors that such rectangles have shown.

import { el, fill, set } from "../shell/dom.js";

/** @import { PairStep } from "./types.js" */

/** A larger rectangle is drawn in one piece. */
const MOST_SQUARES = 1024;

/**
 * @param {number} value
 * @param {boolean} fresh
 */
export function chip(value, fresh) {
  return el("li", { class: fresh ? "chip fresh" : "chip" }, value);
}

/**
 * N squares that slide from one rectangle into the next.
 * @param {number} n
 */
export function createRectangle(n) {
  const squares = Array.from({ length: n <= MOST_SQUARES ? n : 0 }, () => el("i"));
  const [side, top] = [el("b", { class: "side" }), el("b", { class: "top" })];
  const over = squares.length === 0 && el("u");
  const frame = el(
    "div",
    { class: over ? "rectangle solid" : "rectangle" },
    squares,
    over,
    side,
    top,
  );
  const number = el("p", { class: "big-number" }, n);
  /** @param {Pick<PairStep, "rows" | "columns" | "spare"> | undefined} step without one, N itself is shown */
  function show(step) {
    [number.hidden, frame.hidden] = [!!step, !step];
    if (!step) return;
    const { rows, columns, spare } = step;
    if (over) set(over, { hidden: spare === 0, "--part": spare / rows });
    set(frame, { "--rows": rows, "--columns": columns, "--spare": spare > 0 ? 1.4 : 0 });
    for (const [index, square] of squares.entries()) {
      const isOver = index >= rows * columns;
      const column = Math.floor(index / rows) + (isOver ? 0.4 : 0);
      set(square, { "--row": index % rows, "--column": column, class: isOver && "spare" });
    }
    fill(side, rows);
    fill(top, columns);
  }
  const room = { class: "rectangle-room", "aria-hidden": "true" };
  return { element: el("div", room, el("div", {}, number, frame)), show };
}
