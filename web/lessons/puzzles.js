// Puzzles: the next one to try, beside the shelves of them, of which one is open.

import { createBoard } from "../board/board.js";
import { ask, latestOnly } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { pips } from "./meter.js";
import { keepScroll, numberBox, refill, titleBar } from "./parts.js";
import { solve } from "./puzzle.js";
import { doneOf, onSavedElsewhere, saved } from "./saved.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Kept, PuzzleSet } from "./types.js" */

/** @typedef {{sets: PuzzleSet[], solved: string[], chosen: string | null}} State */

/** In projector mode, each opens a shelf. */
const SHELF_KEYS = "wythfbo";

/** @type {Screen} */
export const puzzles = {
  name: "puzzles",
  get title() {
    return phrase("puzzles-title");
  },
  get blurb() {
    return phrase("puzzles-blurb");
  },
  mount(context) {
    const puzzle = context.params.get("puzzle");
    return puzzle ? solve(context, puzzle) : shelves(context);
  },
};

/** @param {string} puzzle */
const linkTo = (puzzle) => href({ page: "puzzles", puzzle });

/**
 * @param {PuzzleSet} shelf
 * @param {string[]} solved
 */
const firstUnsolved = ({ puzzles }, solved) => puzzles.find(([id]) => !solved.includes(id))?.[0];

/**
 * Until one is chosen, it is the hardest that is begun and not finished, or else the first not finished.
 * @param {State} state
 */
function openShelf({ sets, solved, chosen }) {
  const unfinished = sets.filter((shelf) => firstUnsolved(shelf, solved));
  const begun = unfinished.findLast(({ puzzles }) => puzzles.some(([id]) => solved.includes(id)));
  return sets.find(({ id }) => id === chosen) ?? begun ?? unfinished[0] ?? sets[0];
}

/** @param {ScreenContext} context */
async function shelves(context) {
  const { root, params, opened, signal, setParams } = context;
  const first = { sets: [], solved: [], chosen: params.get("shelf") };
  const state = screenState(/** @type {State} */ (first), draw);
  const box = numberBox(phrase("lesson-any-board"), "", async (puzzle) => {
    const request = { puzzle, moves: [], mirrored: opened.link.mirrored };
    const { id } = await ask("/api/page/puzzle", request, { signal });
    return { page: "puzzles", puzzle: id };
  });
  const next = nextCard(context);
  const holder = el("div", { class: "shelves" });
  titleBar(context, box);
  root.append(
    el("p", { class: "lead soft" }, phrase("puzzles-lead")),
    el("div", { class: "puzzle-room" }, next.element, holder),
  );

  /** @param {State} now */
  function draw(now) {
    const { sets, solved, chosen } = now;
    const open = openShelf(now);
    setParams({ shelf: chosen });
    /** @param {PuzzleSet} each */
    const choose = (each) => state.set({ chosen: each.id });
    refill(
      holder,
      sets.map((each, index) => shelf(each, solved, each === open, SHELF_KEYS[index], choose)),
    );
    const unsolved = firstUnsolved(open, solved);
    return next.show(unsolved ?? open.puzzles[0][0], !unsolved);
  }

  /** @param {Kept} kept */
  async function load({ done }) {
    const solved = doneOf(done, "puzzle");
    await state.set({ solved, sets: await ask("/api/page/puzzles", { solved }, { signal }) });
  }

  await load(await saved());
  keepScroll(context);
  onSavedElsewhere(load, signal);
}

/** @param {ScreenContext} context */
function nextCard({
  opened: {
    link: { mirrored },
  },
  signal,
}) {
  const nextCall = latestOnly(signal);
  const board = createBoard({ label: "", small: true, aspect: 1.4, signal });
  const [caption, title, about] = [
    el("p", { class: "kicker" }),
    el("h2"),
    el("p", { class: "soft" }),
  ];
  const start = button(phrase("puzzles-start"), "#", { kind: "primary", key: "n" });
  const cover = el("div", { class: "cover", "aria-hidden": "true" }, board.element);
  const words = el("div", {}, caption, title, about);
  const element = el("section", { class: "card next-puzzle", hidden: true }, cover, words, start);
  /**
   * @param {string} puzzle
   * @param {boolean} isSolved as all on its shelf then are
   */
  async function show(puzzle, isSolved) {
    set(start, { href: linkTo(puzzle) });
    const found = await ask(
      "/api/page/puzzle",
      { puzzle, moves: [], mirrored },
      { signal: nextCall() },
    );
    fill(caption, isSolved ? phrase("puzzles-all-solved") : phrase("puzzles-up-next"));
    fill(title, found.title);
    fill(about, found.about);
    element.hidden = false;
    await board.show({ n: found.n, moves: found.line, mirrored, seatOf: () => 0 });
  }
  return { element, show };
}

/**
 * @param {PuzzleSet} each
 * @param {string[]} solved
 * @param {boolean} isOpen
 * @param {string} key
 * @param {(shelf: PuzzleSet) => unknown} choose
 */
function shelf(each, solved, isOpen, key, choose) {
  const { name, puzzles } = each;
  const done = puzzles.map(([id]) => solved.includes(id));
  const tally = phrase("lesson-count", { count: done.filter(Boolean).length, all: done.length });
  const opener = el(
    "button",
    {
      type: "button",
      "aria-expanded": String(isOpen),
      "data-key": key,
      onclick: () => choose(each),
    },
    el("b", {}, name),
    " ",
    pips(done),
    el("span", { class: "soft" }, tally),
    icon("next"),
  );
  const links = puzzles.map(([id, label], index) => {
    const attributes = {
      href: linkTo(id),
      "aria-label": phrase("puzzles-link", { name, label, solved: done[index] }),
      "aria-current": index === done.indexOf(false) && "step",
      "data-done": done[index],
    };
    return el("a", attributes, label, done[index] && icon("check"));
  });
  return el("section", { class: isOpen && "open" }, el("h2", {}, opener), el("div", {}, links));
}
