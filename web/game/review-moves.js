// The moves of a game as a list of buttons, each with its verdict.

import { stroke } from "../board/tile.js";
import { el, fill, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { playerIn } from "./players.js";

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
    /**
     * @param {number} count the number of moves up to the one on the board
     * @param {import("../types.js").JudgedMove[]} judged empty while the verdicts are hidden
     */
    show(count, judged) {
      for (const [turn, { control, verdict }] of rows.entries()) {
        const known = judged[turn];
        set(control, { "aria-current": turn + 1 === count && "step" });
        fill(
          set(verdict, { "data-verdict": known?.verdict }),
          known && el("span", { "aria-hidden": "true" }, SIGNS[known.verdict]),
          known && el("span", { class: "verdict-words" }, known.label),
        );
      }
    },
  };
}
