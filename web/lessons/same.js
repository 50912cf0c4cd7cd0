// Numbers of one shape side by side, with each move echoed on the others.

import { createBoard } from "../board/board.js";
import { positionOf } from "../game/players.js";
import { undoControls, wayBack } from "../game/undo.js";
import { sessionViews } from "../game/views.js";
import { ask, latestOnly } from "../shell/api.js";
import { button, enable, toggle } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { lessonSession } from "../shell/session.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import {
  answerOrExplain,
  linkedGame,
  numberBox,
  quietPicture,
  remarkLine,
  titleBar,
} from "./parts.js";
import { saved } from "./saved.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { SessionView } from "../types.js" */
/** @import { Remark } from "./parts.js" */
/** @import { Twins } from "./types.js" */

/**
 * @typedef {object} State
 * @property {SessionView} view the game on the first board
 * @property {Twins} twins that game on each board
 * @property {boolean} chocolate
 * @property {Remark} remark
 */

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
    const { signal } = context;
    const game = linkedGame(context);
    const box = numberBox("N", game.n, async (typed) => {
      const { boards } = await ask("/api/page/twins", { ...game, n: typed, moves: [] }, { signal });
      return boards[0].n === game.n ? null : { page: "same", n: boards[0].n };
    });
    const twins = await answerOrExplain(context, ask("/api/page/twins", game, { signal }));
    if (!twins) return titleBar(context, box);
    const rule = game.mirrored ? "mirrored" : null;
    const session = await lessonSession(context, { n: game.n, moves: game.moves.join(","), rule });
    const picture = quietPicture(() => {
      return { ...positionOf(session.view()), view: session.view().link.view };
    });
    titleBar(context, box, picture);
    sideBySide(context, session, twins);
  },
};

/**
 * @param {ScreenContext} context
 * @param {Session} session
 * @param {Twins} twins
 */
function sideBySide({ root, params, signal, setParams }, session, twins) {
  const chocolate = twins.chomp !== null && params.get("chocolate") === "on";
  const first = { view: session.view(), twins, chocolate, remark: { text: twins.message } };
  const state = screenState(/** @type {State} */ (first), draw);
  const nextCall = latestOnly(signal);

  const message = remarkLine();
  // The chocolate is the first board once more.
  const sources = twins.chomp ? [...twins.boards, twins.boards[0]] : twins.boards;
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
  const again = button(phrase("lesson-start-again"), () => session.act({ kind: "restart" }), {
    icon: "again",
    compact: true,
    key: "a",
  });
  const chomp =
    twins.chomp !== null && toggle(phrase("same-chocolate"), chocolate, showChocolate, "o");
  const size = sources[0].divisors.length > SMALL ? "twins large" : "twins";
  const row = el(
    "div",
    { class: size },
    boards.map(({ frame }) => frame),
  );
  const actions = el("div", { class: "talk-actions" }, wayBack(session, signal));
  const tools = el("div", { class: "row" }, undoControls(session, signal), again);
  const dock = el(
    "div",
    { class: "dock" },
    el("div", { class: "talk" }, message.element, actions),
    el("div", { class: "toolbar" }, tools, views, chomp),
  );
  root.append(el("div", { class: "stage" }, row), reason, dock);

  /** @param {State} now */
  async function draw({ view, twins, chocolate, remark }) {
    const { n, mirrored, view: look } = view.link;
    setParams({
      n,
      moves: view.moves.join(",") || null,
      view: look === "list" ? null : look,
      chocolate: chocolate ? "on" : null,
    });
    enable(again, view.moves.length > 0);
    // The factors are the answer to the riddle, so they come with the grid.
    fill(reason, chocolate ? twins.chomp : look !== "list" && twins.reason);
    const shown = boards.map(({ board, caption, frame, isBar }, index) => {
      const { n, name, title, moves } = twins.boards[isBar ? 0 : index];
      frame.hidden = isBar && !chocolate;
      fill(caption, isBar ? phrase("same-chomp") : look === "list" ? name : title);
      board.freeze(view.winner !== null);
      return board.show({ n, moves, mirrored, view: isBar ? "grid" : look });
    });
    await Promise.all(shown);
    message.draw(remark);
  }

  /** @param {string} text */
  function take(text) {
    return session.act({ kind: "take", text });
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
  async function showChocolate(on) {
    if (on) await session.act({ kind: "set", view: "grid" });
    return state.set({ chocolate: on });
  }

  session.watch(async (view) => {
    const stop = nextCall();
    if (view.moves.join() === state.get().view.moves.join()) return state.set({ view });
    const twins = await ask("/api/page/twins", positionOf(view), { signal: stop });
    await state.set({ view, twins, remark: { text: twins.message } });
    if (view.winner) await saved({ finish: `same/${twins.boards[0].n}` });
  }, signal);
}
