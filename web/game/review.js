// Steps through a game with a verdict on each move. Other lines can be tried, and played on.

import { createBoard } from "../board/board.js";
import { announce } from "../shell/announce.js";
import { ask, latestOnly, refusal } from "../shell/api.js";
import {
  button,
  enable,
  messageLine,
  offer,
  relabel,
  switchTo,
  toggle,
} from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { turnByKeys } from "../shell/keys.js";
import { wasStopped } from "../shell/notices.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { positionOf, sceneOf, turnBanner } from "./players.js";
import { moveList } from "./review-moves.js";
import { commentary, judgedMove, marks, placeOf } from "./review-words.js";
import { pictureOf, sessionViews } from "./views.js";

/** @import { Action, SessionView } from "../types.js" */
/** @import { ReviewState } from "./review-words.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

/**
 * @param {SessionView} view
 * @returns {Screen}
 */
export function review({ name }) {
  return { name: "review", title: phrase("review-title", { n: name }), layout: "fill", mount };
}

/** @param {ScreenContext} context */
function mount({ root, heading, session, signal }) {
  const first = session.view();
  const nextStudy = latestOnly(signal);
  const unknown = { tried: null, analysis: null, stopped: null };
  const state = screenState(
    /** @type {ReviewState} */ ({ view: first, verdicts: null, ...unknown }),
    draw,
  );
  let spoken = "";

  /** @param {Action} action */
  const act = (action) =>
    session.act(action).catch((error) => message.aside(refusal(error), "hint"));
  /**
   * @param {number} by
   * @param {boolean} [seeking]
   */
  async function step(by, seeking = false) {
    await session.settled();
    return act({ kind: "step", at: Math.max(placeOf(session.view()).at + by, 0), seeking });
  }
  /** @param {string} text */
  const tryMove = (text) => act({ kind: "take", text });

  const banner = turnBanner();
  const message = messageLine();
  const summary = el("p", { class: "summary" });
  const list = moveList(first, (at) => act({ kind: "step", at, seeking: false }));
  const board = createBoard({ label: phrase("board-label"), signal, message, onPick: tryMove });
  const stepper = { compact: true, repeats: true };
  const previous = button(phrase("review-previous"), () => step(-1), {
    ...stepper,
    icon: "back",
    key: "b",
  });
  const next = button(phrase("review-next"), () => step(1), { ...stepper, icon: "next", key: "n" });
  const playReply = () => tryMove(judgedMove(state.get())?.reply ?? "");
  const reply = button("", playReply, { kind: "primary", key: "r" });
  const better = button(phrase("review-find-better"), () => step(-1, true), { key: "f" });
  const takeBack = button(phrase("review-take-back"), () => act({ kind: "undo" }), {
    key: "u",
    repeats: true,
  });
  const playOn = button(phrase("review-play-on"), () => act({ kind: "play_on" }), { key: "o" });
  const retry = button(phrase("review-retry"), () => study(session.view()), {
    kind: "primary",
    key: "y",
  });
  const backwards = el("a", { "data-key": "w" }, phrase("review-backwards"));
  const same = el("a", { "data-key": "s" }, phrase("review-same"));
  const analysis = toggle(
    phrase("review-analysis"),
    false,
    (on) => act({ kind: "analyse", on }),
    "a",
  );
  const leave = button(phrase("button-back-to-game"), () => act({ kind: "play" }), {
    icon: "close",
    compact: true,
    key: "q",
  });

  /** @param {ReviewState} now */
  async function draw(now) {
    const { view, verdicts } = now;
    const { at, line, seeking, analysing } = placeOf(view);
    const judged = judgedMove(now);
    const { n, moves } = positionOf(view);
    set(backwards, { href: href({ page: "backwards", n, moves: moves.join(",") }) });
    set(same, { href: href({ page: "same", n }), hidden: view.chosen });
    enable(previous, at > 0);
    enable(next, at < view.played.length);
    switchTo(analysis, analysing);
    list.select(seeking ? at + 1 : at);
    if (verdicts) list.judge(verdicts.moves);
    fill(summary, verdicts?.summary);

    await board.show(sceneOf(view));
    board.freeze(view.winner !== null);
    board.mark(marks(now, board.values()));
    banner.show(view);
    relabel(reply, phrase("review-reply", { number: board.labelOf(judged?.reply ?? "") }));
    offer(reply, judged?.reply);
    offer(better, line.length === 0 && judged?.verdict === "mistake");
    offer(takeBack, line.length > 0);
    offer(playOn, !view.winner && !now.stopped && (line.length > 0 || at < view.played.length));
    offer(retry, now.stopped);
    const [text, tone] = commentary(now);
    message.show(text, tone);
    if (text && text !== spoken) announce(text);
    spoken = text;
  }

  /**
   * Shows the session's position, and then what the solver finds about it.
   * @param {SessionView} view
   */
  async function study(view) {
    const stop = nextStudy();
    const { line, analysing } = placeOf(view);
    const position = positionOf(view);
    /** @param {string[]} moves */
    const judge = (moves) =>
      ask(
        "/api/page/review",
        { ...position, moves },
        { signal: stop, busy: phrase("review-judging") },
      );
    void state.set({ view, ...unknown });
    try {
      if (!state.get().verdicts) void state.set({ verdicts: await judge(view.link.moves ?? []) });
      if (line.length > 0) void state.set({ tried: (await judge(view.moves)).moves.at(-1) });
      const options = { signal: stop, busy: phrase("review-analysing") };
      if (analysing)
        void state.set({ analysis: await ask("/api/page/analysis", position, options) });
    } catch (error) {
      if (!stop.aborted)
        void state.set({ stopped: wasStopped(error) ? phrase("review-stopped") : refusal(error) });
    }
  }

  const actions = el("div", { class: "actions" }, takeBack, better, reply, playOn, retry);
  const onward = el("p", { class: "row onward" }, backwards, same, pictureOf(session, "i"));
  const panel = el(
    "div",
    { class: "review-panel" },
    summary,
    el("div", { class: "stepper" }, list.element, previous, next),
    message.element,
    actions,
    onward,
  );
  root.append(
    el("div", { class: "game-head" }, heading, banner.element),
    el("div", { class: "review" }, board.element, panel),
    el(
      "div",
      { class: "toolbar review-tools" },
      el("div", { class: "row" }, analysis),
      sessionViews(session, signal),
      el("div", { class: "row" }, leave),
    ),
  );
  for (const control of actions.children)
    set(/** @type {HTMLElement} */ (control), { hidden: true });
  turnByKeys(previous, next, signal);
  session.watch(study, signal);
}
