// Puzzles: the shelves of them.

import { ask } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { keepScroll, numberBox, refill, titleBar } from "./parts.js";
import { solve } from "./puzzle.js";
import { onSavedElsewhere, saved } from "./saved.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Kept, PuzzleSet } from "./types.js" */

/** @typedef {{sets: PuzzleSet[], solved: string[]}} State */

const PREFIX = "puzzle/";
/** In projector mode, each opens the next puzzle on its shelf. */
const SHELF_KEYS = "wythfbo";

/** @type {Screen} */
export const puzzles = {
  name: "puzzles",
  title: "Puzzles",
  blurb: "Find a winning move, then play the win out.",
  mount(context) {
    const puzzle = context.params.get("puzzle");
    return puzzle ? solve(context, puzzle) : shelves(context);
  },
};

/** @param {ScreenContext} context */
async function shelves(context) {
  const { root, opened, signal } = context;
  const state = screenState(/** @type {State} */ ({ sets: [], solved: [] }), draw);
  const box = numberBox("Any board", "", async (puzzle) => {
    const request = { puzzle, moves: [], mirrored: opened.link.mirrored };
    const { id } = await ask("/api/page/puzzle", request, { signal });
    return { page: "puzzles", puzzle: id };
  });
  const holder = el("div", { class: "shelves" });
  titleBar(context, box);
  root.append(
    el("p", { class: "lead" }, "You can win every one of these. Can you find how?"),
    holder,
  );

  /** @param {State} now */
  function draw({ sets, solved }) {
    const next = sets.flatMap((each) => each.puzzles).find(([id]) => !solved.includes(id))?.[0];
    refill(
      holder,
      sets.map((set, index) => shelf(set, solved, next, SHELF_KEYS[index])),
    );
  }

  /** @param {Kept} kept */
  async function load({ done }) {
    const solved = done.flatMap((name) =>
      name.startsWith(PREFIX) ? name.slice(PREFIX.length) : [],
    );
    state.set({ solved, sets: await ask("/api/page/puzzles", { solved }, { signal }) });
  }

  await load(await saved());
  keepScroll(context);
  onSavedElsewhere(load, signal);
}

/**
 * @param {PuzzleSet} set
 * @param {string[]} solved
 * @param {string | undefined} next the first puzzle of all that is not solved
 * @param {string} key
 */
function shelf({ name, puzzles }, solved, next, key) {
  const [lettered] = puzzles.find(([id]) => !solved.includes(id)) ?? puzzles[0];
  const links = puzzles.map(([id, label]) => {
    const isSolved = solved.includes(id);
    const kinds = [isSolved && "done", id === next && "primary", label.length > 4 && "wide"];
    const attributes = {
      href: href({ page: "puzzles", puzzle: id }),
      class: ["button", ...kinds].filter(Boolean).join(" "),
      "aria-label": `${name} ${label}${isSolved ? ", solved" : ""}`,
      "data-key": id === next ? "n" : id === lettered && key,
    };
    return el("a", attributes, label, isSolved && icon("check"));
  });
  return el("section", {}, el("h2", {}, name), el("div", {}, links));
}
