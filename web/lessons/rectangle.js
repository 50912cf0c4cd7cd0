// A number as squares in equal rows, and the divisors that such rectangles have shown.

import { el, fill, set } from "../shell/dom.js";

/** @import { Found, Rectangle } from "./types.js" */

/** A larger rectangle is drawn in one piece. */
const MOST_SQUARES = 1024;
/** Loose squares are set out like a sunflower's seeds, which never line up or overlap. */
const SEEDS = { turn: Math.PI * (3 - Math.sqrt(5)), room: 0.62 };

/** @param {Found} found */
export function chip({ value, fresh }) {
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
  const number = el("p", { class: "big-number" }, n);
  const frame = el(
    "div",
    { class: over ? "rectangle solid" : "rectangle" },
    squares,
    over,
    side,
    top,
    number,
  );

  /** The squares lie round their number, in no rows yet. */
  function scatter() {
    const hole = Math.max(2.6, Math.sqrt(squares.length) * 0.55);
    /** @param {number} index */
    const radius = (index) => Math.sqrt(hole ** 2 + index * SEEDS.room);
    const middle = radius(squares.length);
    const size = hole * Math.min(1, 2.2 / String(n).length);
    set(frame, {
      "--rows": 2 * middle + 1,
      "--columns": 2 * middle + 1,
      "--spare": 0,
      "--size": size,
    });
    for (const [index, square] of squares.entries()) {
      const [row, column] = [Math.sin, Math.cos].map(
        (part) => middle + radius(index) * part(index * SEEDS.turn),
      );
      set(square, { "--row": row, "--column": column, class: null });
    }
  }

  /** @param {Rectangle | null} step none at first */
  function show(step) {
    frame.classList.toggle("loose", !step);
    if (!step) return scatter();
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
  return { element: el("div", room, el("div", {}, frame)), show };
}
