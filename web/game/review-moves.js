// The moves of a game as a list of buttons, each with its verdict.

import { stroke } from "../board/tile.js";
import { el, fill, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { playerIn } from "./players.js";

/** Room for the focus ring. */
const MARGIN = 5;
const SIGNS = { winning: "✓", mistake: "✗", no_win: "–", unknown: "?" };

/**
 * @param {import("../types.js").SessionView} view
 * @param {(count: number) => unknown} onChoose given the number of moves up to the one chosen
 */
export function moveList(view, onChoose) {
  const rows = view.played.map(([label, seat], turn) => {
    const { who, name } = playerIn(view, seat);
    const spoken = phrase("review-move", { turn: turn + 1, who, name, number: label });
    const verdict = el("span", { class: "verdict" });
    const control = el(
      "button",
      { class: "move", "data-seat": seat, onclick: () => onChoose(turn + 1) },
      el("span", { class: "visually-hidden" }, spoken),
      stroke(seat),
      el("b", { "aria-hidden": "true" }, label),
      " ",
      verdict,
    );
    return { control, verdict };
  });
  const items = rows.map(({ control }) => el("li", {}, control));
  return {
    element: el("ol", { class: "moves", "aria-label": phrase("review-moves") }, items),
    /** @param {import("../types.js").JudgedMove[]} judged */
    judge(judged) {
      for (const [turn, { verdict, label }] of judged.entries()) {
        const words =
          verdict === "mistake" ? phrase("review-changed-hands", { verdict: label }) : label;
        fill(
          set(rows[turn].verdict, { "data-verdict": verdict }),
          el("span", { "aria-hidden": "true" }, SIGNS[verdict]),
          el("span", { class: "verdict-words" }, words),
        );
      }
    },
    /** @param {number} count */
    select(count) {
      for (const [turn, { control }] of rows.entries()) {
        set(control, { "aria-current": turn + 1 === count && "step" });
      }
      const item = items[count - 1];
      if (item) scrollToShow(item);
    },
  };
}

/**
 * Scrolls its list, and only as far as it must. scrollIntoView would move the page too.
 * @param {HTMLElement} item
 */
function scrollToShow(item) {
  const list = /** @type {HTMLElement} */ (item.parentElement);
  /** @type {(now: number, start: number, size: number, room: number) => number} */
  const nearest = (now, start, size, room) =>
    Math.min(Math.max(now, start + size + MARGIN - room), start - MARGIN);
  list.scrollTo(
    nearest(list.scrollLeft, item.offsetLeft, item.offsetWidth, list.clientWidth),
    nearest(list.scrollTop, item.offsetTop, item.offsetHeight, list.clientHeight),
  );
}
