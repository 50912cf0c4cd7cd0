// One puzzle being solved.

import { createBoard } from "../board/board.js";
import { celebrate } from "../game/celebrate.js";
import { undoButtons } from "../game/undo.js";
import { viewChoice } from "../game/views.js";
import { createWhy, spokenForm } from "../game/why.js";
import { announce } from "../shell/announce.js";
import { button, enable, offer } from "../shell/controls.js";
import { el, fill, pause, prefersStillness, set } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { openLesson } from "./lesson.js";
import { pips } from "./meter.js";
import { answerOrExplain, quietPicture, remarkLine, titleBar, upButton } from "./parts.js";

/** @import { PuzzleView } from "./types.js" */

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 650;

/** @param {import("../shell/router.js").ScreenContext} context */
export async function solve(context) {
  const { root, heading, opened, signal, setParams } = context;
  const all = upButton(phrase("puzzle-all"), "puzzles");
  const lesson = await answerOrExplain(context, openLesson(context, "/api/page/puzzle"));
  if (!lesson) return titleBar(context, all);
  let { view: look } = opened.link;
  let drawn = lesson.view();
  /** @type {import("./types.js").Remark} what the message goes back to after "Why?" */
  let standing = { text: "", tone: "plain" };

  /**
   * @param {PuzzleView} puzzle
   * @returns {import("../board/board.js").Scene}
   */
  function sceneOf({ n, mirrored, set_by, moves }) {
    return {
      n,
      mirrored,
      moves,
      view: look,
      seatOf: (turn) => (turn < set_by ? 0 : (turn - set_by) % 2 === 0 ? 1 : 2),
      nameOf: (seat) =>
        phrase("player-after-by", { who: seat === 1 ? "you" : "computer", name: "" }),
    };
  }

  const message = remarkLine();
  /** @param {string} take */
  const onPick = (take) => lesson.act({ take });
  const board = createBoard({ label: phrase("puzzle-board"), signal, message, onPick });
  const hint = button(phrase("puzzle-hint"), () => lesson.act("hint"), {
    icon: "hint",
    compact: true,
    key: "h",
  });
  const whyNot = button(phrase("puzzle-why-not"), () => lesson.act("why_not"), { key: "w" });
  function subject() {
    const { n, moves, mirrored, answer } = drawn;
    return { position: { n, moves, mirrored }, first: answer.slice(0, 1) };
  }
  const why = createWhy({ board, subject, redraw: drawBoard, signal });
  const next = button(phrase("puzzle-next"), "#", { kind: "primary", key: "n" });
  const [undo, redo] = undoButtons(async (kind) => {
    await lesson.settled();
    if (lesson.view()[`can_${kind}`]) await lesson.act(kind);
  }, signal);
  const views = viewChoice(look, changeView, drawn.has_grid);
  const picture = quietPicture(() => ({ ...sceneOf(drawn), puzzle: true }));
  const trail = el("span", { class: "trail" });
  const tools = el("div", { class: "row" }, opened.link.undo && [undo, redo], hint);
  const talk = el("div", { class: "talk" }, message.element);
  talk.append(el("div", { class: "talk-actions" }, whyNot, why.control, next));
  offer(hint, opened.link.hints);
  [whyNot.hidden, why.control.hidden, next.hidden] = [true, true, !drawn.solved];
  root.classList.add("fill");
  fill(heading, drawn.title);
  titleBar(context, picture, all);
  const about = el("p", { class: "challenge soft" }, drawn.about);
  root.append(
    el("div", { class: "row puzzle-about" }, trail, about),
    el("div", { class: "stage" }, board.element),
    el("div", { class: "dock" }, talk, el("div", { class: "toolbar" }, tools, views.element)),
  );

  function drawLink() {
    set(next, {
      href: href({ page: "puzzles", puzzle: drawn.next, view: look === "list" ? null : look }),
    });
  }

  /** @param {typeof look} chosen */
  function changeView(chosen) {
    look = chosen;
    setParams({ view: look === "list" ? null : look });
    drawLink();
    return drawBoard();
  }

  /** Draws the position, or the step of "Why?" that is open. */
  async function drawBoard() {
    const slide = why.slide();
    await board.show({ ...sceneOf(drawn), slide });
    const mark = /** @type {const} */ ({ kind: "win", text: phrase("tile-wins") });
    board.mark(Object.fromEntries((slide ? [] : drawn.answer).map((each) => [each, mark])));
    board.point(slide?.moves.slice(-1) ?? []);
    if (slide) {
      message.show(slide.caption, "hint");
      announce(spokenForm(slide));
    } else message.show(standing.text, standing.tone);
  }

  await lesson.watch(async ({ view: puzzle, remark }) => {
    why.forget();
    offer(why.control, puzzle.answer.length > 0);
    if (puzzle.moves.length === drawn.moves.length + 2 && !prefersStillness()) {
      board.freeze(true, phrase("puzzle-wait"));
      board.mark({});
      drawn = { ...puzzle, moves: puzzle.moves.slice(0, -1) };
      await Promise.all([board.show(sceneOf(drawn)), pause(REPLY_MS)]);
    }
    [drawn, standing] = [puzzle, remark];
    // The board comes first, so that the message never describes one that is not there yet.
    await drawBoard();
    board.freeze(puzzle.solved);
    message.draw(remark);
    drawLink();
    fill(trail, puzzle.trail && pips(...puzzle.trail));
    enable(undo, puzzle.can_undo);
    enable(redo, puzzle.can_redo);
    enable(hint, !puzzle.solved);
    offer(whyNot, puzzle.can_ask_why);
    const hasJustWon = puzzle.solved && next.hidden;
    offer(next, puzzle.solved);
    if (!hasJustWon) return;
    next.focus();
    celebrate(board.element);
  });
}
