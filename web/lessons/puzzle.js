// One puzzle being solved. The session holds the moves, and the rules judge each before it is made.

import { createBoard } from "../board/board.js";
import { celebrate } from "../game/celebrate.js";
import { positionOf, sceneOf } from "../game/players.js";
import { undoControls } from "../game/undo.js";
import { sessionViews } from "../game/views.js";
import { ask, latestOnly } from "../shell/api.js";
import { button, enable, offer } from "../shell/controls.js";
import { el, fill, pause, prefersStillness, set } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { lessonSession } from "../shell/session.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { pips } from "./meter.js";
import {
  answerOrExplain,
  listParam,
  quietPicture,
  remarkLine,
  titleBar,
  upButton,
} from "./parts.js";
import { doneOf, saved } from "./saved.js";

/** @import { ScreenContext } from "../shell/router.js" */
/** @import { SessionView } from "../types.js" */
/** @import { Remark } from "./parts.js" */
/** @import { PuzzleState } from "./types.js" */

/**
 * @typedef {object} State
 * @property {SessionView} view
 * @property {PuzzleState} puzzle what the rules last said
 * @property {number} hints how many were asked for in this position
 * @property {Remark} remark
 */

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 650;

/** @param {SessionView} view */
const ownMoves = ({ moves, seats }) => moves.filter((_, turn) => seats[turn] === 1);

/**
 * @param {PuzzleState} puzzle
 * @returns {Remark}
 */
const story = ({ message, solved }) => ({ text: message, tone: solved ? "good" : "plain" });

/**
 * @param {ScreenContext} context
 * @param {string} name
 */
export async function solve(context, name) {
  const { root, heading, params, opened, signal, setParams } = context;
  const { mirrored } = opened.link;
  /** @type {(moves: string[], stop: AbortSignal) => Promise<PuzzleState>} */
  const judge = (moves, stop) =>
    ask("/api/page/puzzle", { puzzle: name, moves, mirrored }, { signal: stop });
  const all = upButton(phrase("puzzle-all"), "puzzles");
  const first = await answerOrExplain(context, judge(listParam(params, "played"), signal));
  if (!first) return titleBar(context, all);

  const rule = mirrored ? "mirrored" : null;
  const game = { n: first.n, moves: first.line.join(","), opponent: "perfect", seed: 0, rule };
  const session = await lessonSession(context, game, first.set_by);
  const start = { view: session.view(), puzzle: first, hints: 0, remark: story(first) };
  const state = screenState(/** @type {State} */ (start), draw);
  const nextTurn = latestOnly(signal);

  const message = remarkLine();
  const board = createBoard({ label: phrase("puzzle-board"), signal, message, onPick: take });
  const hint = button(phrase("puzzle-hint"), showHint, { icon: "hint", compact: true, key: "h" });
  const why = button(phrase("puzzle-why-not"), explain, { key: "w" });
  const next = button(phrase("puzzle-next"), "#", { kind: "primary", key: "n" });
  const views = sessionViews(session, signal);
  const picture = quietPicture(() => {
    const { view } = state.get();
    return { ...positionOf(view), view: view.link.view, puzzle: true };
  });
  const actions = el("div", { class: "talk-actions" }, why, next);
  const talk = el("div", { class: "talk" }, message.element, actions);
  const tools = el("div", { class: "row" }, undoControls(session, signal), hint);
  const about = mirrored ? phrase("puzzle-mirrored", { about: first.about }) : first.about;
  const trail = el("span", { class: "trail" });
  root.classList.add("fill");
  fill(heading, first.title);
  titleBar(context, picture, all);
  root.append(
    el("div", { class: "row puzzle-about" }, trail, el("p", { class: "challenge soft" }, about)),
    el("div", { class: "stage" }, board.element),
    el("div", { class: "dock" }, talk, el("div", { class: "toolbar" }, tools, views)),
  );

  /** @param {State} now */
  async function draw({ view, puzzle, remark }) {
    const { link, computer_to_move: waiting, winner } = view;
    setParams({
      played: ownMoves(view).join(",") || null,
      view: link.view === "list" ? null : link.view,
    });
    set(next, { href: href({ page: "puzzles", puzzle: puzzle.next }) });
    if (waiting) board.freeze(true, phrase("puzzle-wait"));
    // The board comes first, so that the message never describes one that is not there yet.
    await board.show(sceneOf(view));
    if (!waiting) board.freeze(winner !== null);
    message.draw(remark);
    offer(hint, link.hints);
    enable(hint, !waiting && !winner);
    offer(why, link.hints && puzzle.why_not);
    const hasJustWon = winner && next.hidden;
    offer(next, winner);
    if (!hasJustWon) return;
    next.focus();
    celebrate(board.element);
  }

  /** @param {string} value */
  async function take(value) {
    await session.settled();
    const before = session.view();
    if (before.computer_to_move || before.winner) return;
    const moves = [...ownMoves(before), value];
    const puzzle = await judge(moves, signal);
    if (session.view() !== before) return;
    if (puzzle.moves.length === moves.length) return session.act({ kind: "take", text: value });
    return state.set({ puzzle, remark: { text: puzzle.message, tone: "bad" } });
  }

  /**
   * Keeps up with the session, and makes the computer's reply when one is due.
   * @param {SessionView} view
   */
  async function follow(view) {
    const stop = nextTurn();
    const before = state.get().view;
    const hasMoved = view.moves.join() !== before.moves.join();
    if (view.computer_to_move) {
      const waited = pause(prefersStillness() ? 0 : REPLY_MS);
      const [{ line }] = await Promise.all([
        judge(ownMoves(view), stop),
        state.set({ view }),
        waited,
      ]);
      await session.settled();
      if (!stop.aborted) await session.act({ kind: "reply", taken: line[view.moves.length] });
      return;
    }
    const puzzle = hasMoved ? await judge(ownMoves(view), stop) : state.get().puzzle;
    const finishing = view.winner === 1 && saved({ finish: `puzzle/${puzzle.id}` }).then(showTrail);
    const news = hasMoved && { puzzle, hints: 0, remark: story(puzzle) };
    await Promise.all([finishing, state.set({ view, ...news })]);
  }

  /**
   * Shows where this puzzle is on its shelf.
   * @param {import("./types.js").Kept} kept
   */
  async function showTrail({ done }) {
    const solved = doneOf(done, "puzzle");
    const sets = await ask("/api/page/puzzles", { solved: [] }, { signal });
    const { id } = state.get().puzzle;
    const ids = sets
      .map((shelf) => shelf.puzzles.map(([id]) => id))
      .find((ids) => ids.includes(id));
    fill(
      trail,
      ids &&
        pips(
          ids.map((each) => solved.includes(each)),
          ids.indexOf(id),
        ),
    );
  }

  function showHint() {
    const { puzzle, hints } = state.get();
    const text = puzzle.hints[Math.min(hints, puzzle.hints.length - 1)];
    return state.set({ hints: hints + 1, remark: { text, tone: "hint" } });
  }

  function explain() {
    return state.set({ remark: { text: state.get().puzzle.why_not ?? "", tone: "hint" } });
  }

  [why.hidden, next.hidden] = [true, !first.solved];
  session.watch(follow, signal);
  await showTrail(await saved());
}
