// Puzzles: the shelf of them, and one being solved.

import { createBoard } from "../board/board.js";
import { viewChoice } from "../game/views.js";
import { ask, latestOnly } from "../shell/api.js";
import { button, enable, messageLine } from "../shell/controls.js";
import { el, fill, prefersStillness } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { answerOrExplain, listParam, numberBox, pause, titleBar } from "./parts.js";
import { onSavedElsewhere, saved } from "./saved.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 650;

/** @type {Screen} */
export const puzzles = {
  name: "puzzles",
  title: "Puzzles",
  blurb: "Find a winning move, then play the win out.",
  mount(context) {
    const puzzle = context.params.get("puzzle");
    return puzzle ? solve(context, puzzle) : shelf(context);
  },
};

/** @param {string | null} puzzle */
const linkTo = (puzzle) => href({ page: "puzzles", puzzle });

/** @param {ScreenContext} context */
async function shelf(context) {
  const { root, signal } = context;
  const box = numberBox("Any number", "", async (puzzle) => {
    const { id } = await ask("/api/page/puzzle", { puzzle, moves: [] }, { signal });
    return { page: "puzzles", puzzle: id };
  });
  titleBar(context, box);
  const [kept, sets] = await Promise.all([saved(), ask("/api/page/puzzles", null, { signal })]);
  if (signal.aborted) return;
  const shelves = el("div", { class: "shelves" });
  root.append(
    el("p", { class: "lead" }, "You can win every one of these. Can you find how?"),
    shelves,
  );

  /** @param {import("./types.js").Kept} kept */
  function draw({ done }) {
    /** @param {string} id */
    const isSolved = (id) => done.includes(`puzzle/${id}`);
    const next = sets.flatMap((each) => each.puzzles).find(([id]) => !isSolved(id))?.[0];
    const sections = sets.map(({ name, puzzles }) => {
      const links = puzzles.map(([id, label]) => {
        const solved = isSolved(id);
        const attributes = {
          href: linkTo(id),
          class: ["button", solved && "done", id === next && "primary"].filter(Boolean).join(" "),
          "aria-label": `${name} ${label}${solved ? ", solved" : ""}`,
          "data-key": id === next && "n",
        };
        return el("a", attributes, label, solved && icon("check"));
      });
      return el("section", {}, el("h2", {}, name), el("div", {}, links));
    });
    fill(shelves, sections);
  }
  draw(kept);
  onSavedElsewhere(draw, signal);
}

/**
 * @param {ScreenContext} context
 * @param {string} puzzle
 */
async function solve(context, puzzle) {
  const { root, heading, params, opened, signal, setParams } = context;
  const nextCall = latestOnly(signal);
  /** @param {string[]} moves */
  const load = (moves) => ask("/api/page/puzzle", { puzzle, moves }, { signal: nextCall() });
  const all = button("All puzzles", linkTo(null), {
    kind: "quiet",
    icon: "back",
    compact: true,
    key: "a",
  });
  const first = await answerOrExplain(context, load(listParam(params, "played")));
  if (!first) return titleBar(context, all);

  let state = first;
  let { view } = opened.link;
  let hintsShown = 0;
  let waiting = false;
  const message = messageLine();
  const board = createBoard({ label: "Puzzle", signal, onPick: take, onMissing: take });
  const hint = button("Hint", showHint, { icon: "hint", key: "h" });
  const why = button("Why not?", () => message.say(state.why_not ?? "", "hint"), { key: "w" });
  const undo = button("Undo", () => play(state.moves.slice(0, -1)), { icon: "undo", key: "u" });
  const next = button("Next puzzle", linkTo(state.next), { kind: "primary", key: "n" });
  const views = viewChoice(view, (chosen) => {
    view = chosen;
    setParams({ view });
    return showLine(state.line);
  });
  root.classList.add("fill");
  fill(heading, state.title);
  titleBar(context, views.element, all);
  root.append(
    el("p", { class: "soft" }, `N = ${state.n}. ${state.difficulty}`),
    board.element,
    message.element,
    el("div", { class: "row centred" }, undo, hint, why, next),
  );

  /** @param {string[]} moves */
  function showLine(moves) {
    const { n, set_by: given } = state;
    return board.show({
      n,
      moves,
      view,
      seatOf: (turn) => (turn < given ? 0 : (turn - given) % 2 === 0 ? 1 : 2),
      nameOf: (seat) => ["", "you", "the computer"][seat],
    });
  }

  async function draw() {
    hintsShown = 0;
    setParams({ played: state.moves.join(",") || null });
    enable(undo, state.moves.length > 0);
    hint.hidden = state.solved || !opened.link.hints;
    why.hidden = !state.why_not || !opened.link.hints;
    next.hidden = !state.solved;
    board.freeze(state.solved);
    await showLine(state.line);
    if (state.solved) await saved({ finish: `puzzle/${state.id}` });
  }

  /** @param {string[]} moves */
  async function play(moves) {
    if (waiting) return;
    waiting = true;
    try {
      const before = state;
      state = await load(moves);
      if (state.line.length > before.line.length + 1 && !prefersStillness()) {
        await showLine(state.line.slice(0, -1));
        await pause(REPLY_MS);
      }
    } finally {
      waiting = false;
    }
    const refused = state.moves.length < moves.length;
    // The board comes first, so that the message never describes one that is not there yet.
    await draw();
    message.say(state.message, refused ? "bad" : state.solved ? "good" : "plain");
    if (state.solved) next.focus();
  }

  /** @param {string} value */
  function take(value) {
    return state.solved || play([...state.moves, value]);
  }

  function showHint() {
    message.say(state.hints[Math.min(hintsShown, state.hints.length - 1)], "hint");
    hintsShown += 1;
  }

  message.show(state.message, state.solved ? "good" : "plain");
  await draw();
}
