// Puzzles: the next one to try, beside the shelves of them, of which one is open.

import { createBoard } from "../board/board.js";
import { ask } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { openLesson } from "./lesson.js";
import { pips } from "./meter.js";
import { keepScroll, numberBox, refill, titleBar } from "./parts.js";
import { solve } from "./puzzle.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */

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
  mount: (context) => (context.params.get("puzzle") ? solve(context) : shelves(context)),
};

/** @param {string} puzzle */
const linkTo = (puzzle) => href({ page: "puzzles", puzzle });

/** @param {ScreenContext} context */
async function shelves(context) {
  const { root, opened, signal } = context;
  const lesson = await openLesson(context, "/api/page/puzzles");
  const box = numberBox(phrase("lesson-any-board"), "", async (text) => {
    const typed = { text, mirrored: opened.link.mirrored };
    return { page: "puzzles", puzzle: await ask("/api/page/find-puzzle", typed, { signal }) };
  });
  const board = createBoard({ label: "", small: true, aspect: 1.4, signal });
  const cover = el("div", { class: "cover", "aria-hidden": "true" }, board.element);
  const start = button(phrase("puzzles-start"), "#", { kind: "primary", key: "n" });
  const [words, holder] = [el("div"), el("div", { class: "shelves" })];
  const card = el("section", { class: "card next-puzzle" }, cover, words, start);
  titleBar(context, box);
  root.append(
    el("p", { class: "lead soft" }, phrase("puzzles-lead")),
    el("div", { class: "puzzle-room" }, card, holder),
  );

  await lesson.watch(({ view: { shelves, open, next } }) => {
    const sections = shelves.map((each, index) =>
      shelf(each, each.id === open, SHELF_KEYS[index], () => lesson.act({ open: each.id })),
    );
    refill(holder, sections);
    set(start, { href: linkTo(next.id) });
    fill(
      words,
      el("p", { class: "kicker" }, next.caption),
      el("h2", {}, next.title),
      el("p", { class: "soft" }, next.about),
    );
    return board.show({ n: next.n, moves: next.moves, mirrored: next.mirrored, seatOf: () => 0 });
  });
  keepScroll(context);
}

/**
 * @param {import("./types.js").Shelf} shelf
 * @param {boolean} isOpen
 * @param {string} key
 * @param {() => unknown} onclick
 */
function shelf({ name, puzzles }, isOpen, key, onclick) {
  const done = puzzles.map(({ solved }) => solved);
  const tally = phrase("lesson-count", { count: done.filter(Boolean).length, all: done.length });
  const opener = el(
    "button",
    { type: "button", "aria-expanded": String(isOpen), "data-key": key, onclick },
    el("b", {}, name),
    " ",
    pips(done),
    el("span", { class: "soft" }, tally),
    icon("next"),
  );
  const links = puzzles.map(({ id, label }, index) => {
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
