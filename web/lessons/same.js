// Numbers of one shape side by side, with each move echoed on the others.

import { createBoard } from "../board/board.js";
import { undoControls } from "../game/undo.js";
import { sessionViews } from "../game/views.js";
import { ask, refusal } from "../shell/api.js";
import { toggle } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { openGame } from "./game.js";
import { answerOrExplain, numberBox, remarkLine, titleBar } from "./parts.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */

/** Boards with more divisors than this go one above another on a phone. */
const SMALL = 9;

/** @type {Screen} */
export const same = {
  name: "same",
  get title() {
    return phrase("same-title");
  },
  get blurb() {
    return phrase("same-blurb");
  },
  layout: "fill",
  readsGame: true,
  async mount(context) {
    const { opened, signal } = context;
    const shown = opened.link.n ?? "12";
    const box = numberBox("N", shown, async (typed) => {
      const n = await ask("/api/page/same-number", { n: typed }, { signal });
      return n === shown ? null : { page: "same", n };
    });
    const opening = openGame(context, "/api/page/same", phrase("lesson-start-again"));
    const game = await answerOrExplain(context, opening);
    titleBar(context, box, game?.picture ?? false);
    if (game) sideBySide(context, game);
  },
};

/**
 * @param {ScreenContext} context
 * @param {Awaited<ReturnType<typeof openGame<"/api/page/same">>>} game
 */
function sideBySide({ root, signal }, game) {
  const { session } = game;
  const twins = game.view().lesson;
  const message = remarkLine();
  // The chocolate is the first board once more.
  const sources = twins.chocolate === null ? twins.boards : [...twins.boards, twins.boards[0]];
  const boards = sources.map(({ title, divisors }, index) => {
    const isBar = index >= twins.boards.length;
    const board = createBoard({
      label: isBar ? phrase("same-chomp") : title,
      signal,
      message,
      typing: index === 0,
      onPick: (value) => take(sources[0].divisors[divisors.indexOf(value)]),
      onPreview: (value) => echo(index, value === null ? -1 : divisors.indexOf(value)),
    });
    const caption = el("h2");
    const frame = el("section", { class: isBar && "chocolate" }, caption, board.element);
    return { board, caption, frame, isBar };
  });
  const reason = el("p", { class: "reason" });
  const views = sessionViews(session, signal);
  const chomp =
    twins.chocolate !== null &&
    toggle(phrase("same-chocolate"), twins.chocolate, showChocolate, "o");
  const size = sources[0].divisors.length > SMALL ? "twins large" : "twins";
  const row = el(
    "div",
    { class: size },
    boards.map(({ frame }) => frame),
  );
  const actions = el("div", { class: "talk-actions" }, game.wayBack);
  const tools = el("div", { class: "row" }, undoControls(session, signal), game.again);
  const dock = el(
    "div",
    { class: "dock" },
    el("div", { class: "talk" }, message.element, actions),
    el("div", { class: "toolbar" }, tools, views, chomp),
  );
  root.append(el("div", { class: "stage" }, row), reason, dock);

  /** @param {string} text */
  function take(text) {
    return session
      .act({ kind: "take", text })
      .catch((error) => message.aside(refusal(error), "hint"));
  }

  /**
   * @param {number} from the board pointed at
   * @param {number} place among its divisors
   */
  function echo(from, place) {
    for (const [index, { board }] of boards.entries()) {
      if (index !== from) board.preview(sources[index].divisors[place] ?? null);
    }
  }

  /** @param {boolean} on */
  function showChocolate(on) {
    return game.look(on ? { chocolate: "on", view: "grid" } : { chocolate: null });
  }

  let remark = { text: twins.message };
  game.watch(async ({ game: { link, winner }, lesson }) => {
    fill(reason, lesson.reason);
    if (lesson.message !== remark.text) remark = { text: lesson.message };
    const shown = boards.map(({ board, caption, frame, isBar }, index) => {
      const { n, moves, caption: name } = lesson.boards[isBar ? 0 : index];
      frame.hidden = isBar && !lesson.chocolate;
      fill(caption, isBar ? phrase("same-chomp") : name);
      board.freeze(winner !== null);
      return board.show({ n, moves, mirrored: link.mirrored, view: isBar ? "grid" : link.view });
    });
    await Promise.all(shown);
    message.draw(remark);
  });
}
