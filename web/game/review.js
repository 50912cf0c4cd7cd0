// Steps through a game with a verdict on each move. Other lines can be tried, and played on.

import { createBoard } from "../board/board.js";
import { announce } from "../shell/announce.js";
import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, enable, messageLine, offer, relabel } from "../shell/controls.js";
import { el, pause, prefersStillness } from "../shell/dom.js";
import { turnByKeys } from "../shell/keys.js";
import { wasStopped } from "../shell/notices.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { positionOf, sceneOf, turnBanner } from "./players.js";
import { moreTools } from "./review-more.js";
import { commentary, hasFound, judgedMove, marks, placeOf } from "./review-words.js";
import { createWhy, spokenForm } from "./why.js";

/** @import { Action, SessionView } from "../types.js" */
/** @import { ReviewState } from "./review-words.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

/** How long a wrong try stays on the board alone, before its reply is played. */
const WATCH_MS = 900;

/**
 * @param {SessionView} view
 * @returns {Screen}
 */
export function review({ name }) {
  return { name: "review", title: phrase("review-title", { n: name }), layout: "fill", mount };
}

/** @param {ScreenContext} context */
function mount({ root, heading, session, signal }) {
  const nextStudy = latestOnly(signal);
  /** Stops whatever was begun for a position that is no longer on the board. */
  let studying = signal;
  const unknown = { tried: null, misses: [], analysis: null, stopped: null };
  const state = screenState(
    /** @type {ReviewState} */ ({ view: session.view(), verdicts: null, ...unknown }),
    draw,
  );
  let spoken = "";

  const banner = turnBanner();
  const message = messageLine();
  const board = createBoard({ label: phrase("board-label"), signal, message, onPick: tryMove });
  const more = moreTools(session, act, signal);

  // At most one of these stands beside the message, so they share a letter.
  const subject = () => ({ position: positionOf(session.view()), first: [] });
  const why = createWhy({ board, subject, redraw: () => state.set({}), signal });
  const beside = /** @type {const} */ ({ kind: "primary", key: "y" });
  const watch = button("", playReply, beside);
  const reveal = button(phrase("review-show-answer"), () => step(0), beside);
  reveal.classList.add("reveal");
  const retry = button(phrase("review-retry"), () => study(session.view()), beside);
  const prompts = [why.control, watch, reveal, retry];

  const stepper = { compact: true, repeats: true };
  const previous = button(phrase("review-previous"), goBack, {
    ...stepper,
    icon: "back",
    key: "b",
  });
  const next = button(phrase("review-next"), () => step(1), { ...stepper, icon: "next", key: "n" });
  const again = button(phrase("review-try-again"), tryAgain, { key: "f" });
  const playOn = button(phrase("review-play-on"), () => act({ kind: "play_on" }), {
    kind: "primary",
    key: "o",
  });
  const leave = button(phrase("button-back-to-game"), () => act({ kind: "play" }), {
    icon: "close",
    compact: true,
    key: "q",
  });

  /** @param {Action} action */
  function act(action) {
    return session.act(action).catch((error) => message.aside(refusal(error), "hint"));
  }

  /**
   * @param {number} by
   * @param {boolean} [seeking]
   */
  async function step(by, seeking = false) {
    await session.settled();
    return act({ kind: "step", at: Math.max(placeOf(session.view()).at + by, 0), seeking });
  }

  /** Takes back a move that is being tried, or else one of the game's. */
  async function goBack() {
    await session.settled();
    const { line, seeking } = placeOf(session.view());
    // A search stands just before its move, and Previous has nowhere else to go from the start.
    return line.length > 0 ? act({ kind: "undo" }) : step(seeking ? 0 : -1);
  }

  /** Goes to just before a mistake, to look for a better move, or back to an open question. */
  async function tryAgain() {
    await session.settled();
    const { seeking, asking, line } = placeOf(session.view());
    // A step would show the answer.
    if (asking) return Promise.all(line.map(() => act({ kind: "undo" })));
    return isAfterMistake(state.get()) ? step(-1, true) : step(0, seeking);
  }

  /** @param {string} value */
  async function tryMove(value) {
    const view = session.view();
    const { line, seeking } = placeOf(view);
    // A wrong try leaves the board as it is, so that the next tap is another try.
    if (seeking && line.length === 0) {
      const judging = judge([...view.moves, value]);
      // The tile stays lit until the board is drawn again.
      const tried = (await judging.finally(() => void state.set({}))).moves.at(-1);
      if (view !== session.view()) return;
      if (tried?.verdict === "mistake")
        return state.set({ misses: [...state.get().misses, tried] });
    }
    return act({ kind: "take", text: value });
  }

  /** Plays the reply that the message names, after the wrong try that it answers, if any. */
  async function playReply() {
    const now = state.get();
    const miss = now.misses.at(-1);
    const reply = (miss ?? judgedMove(now))?.reply ?? "";
    if (miss) {
      await act({ kind: "take", text: miss.taken });
      await pause(prefersStillness() ? 0 : WATCH_MS, studying);
    }
    return act({ kind: "take", text: reply });
  }

  /** @param {ReviewState} now */
  async function draw(now) {
    const { view, stopped } = now;
    const { at, line, seeking, asking } = placeOf(view);
    const [judged, miss, slide] = [judgedMove(now), now.misses.at(-1), why.slide()];
    enable(previous, at > 0 || line.length > 0 || seeking);
    enable(next, at < view.played.length);
    more.draw(now);

    await board.show({ ...sceneOf(view), slide });
    board.freeze(view.winner !== null);
    board.mark(slide ? {} : marks(now, board.values()));
    const reply = (miss ?? judged)?.reply;
    const pointed = slide ? slide.moves.at(-1) : !now.analysis && judged?.reply;
    board.point(pointed ? [pointed] : []);
    if (judged && !pointed && !slide && !now.analysis) board.reveal(judged.taken);
    banner.show(view);

    relabel(watch, phrase("review-watch", { number: board.labelOf(reply ?? "") }));
    const hasPlan = judged?.verdict === "winning" && !view.winner;
    const isHidden = asking && line.length === 0;
    prompt(
      (stopped && retry) || (isHidden && reveal) || (reply && watch) || (hasPlan && why.control),
    );
    const mayPlayOn = hasFound(now) && !view.winner;
    enable(again, isAfterMistake(now) || !!miss || line.length > 0);
    offer(playOn, mayPlayOn);
    offer(again, !mayPlayOn);

    const [text, tone] = commentary(now, board.labelOf);
    if (slide) message.show(slide.caption, "hint");
    else message.show(text, tone);
    const speech = slide ? spokenForm(slide) : text;
    if (speech && speech !== spoken) announce(speech);
    spoken = speech;
  }

  /** Whether the keyboard was on a button beside the message, and so belongs on the next there. */
  let wasPrompted = false;
  /** @param {HTMLElement | false} shown */
  function prompt(shown) {
    const focused = document.activeElement;
    wasPrompted = prompts.some((each) => each === focused) || (wasPrompted && focused === heading);
    for (const each of prompts) offer(each, each === shown);
    if (wasPrompted && shown) shown.focus();
  }

  /** @param {string[]} moves */
  function judge(moves) {
    const options = { signal: studying, busy: phrase("review-judging") };
    return ask("/api/page/review", { ...positionOf(session.view()), moves }, options);
  }

  /**
   * Shows the session's position, and then what the solver finds about it.
   * @param {SessionView} view
   */
  async function study(view) {
    const stop = nextStudy();
    studying = stop;
    const { line, analysing } = placeOf(view);
    why.forget();
    void state.set({ view, ...unknown });
    try {
      if (!state.get().verdicts) void state.set({ verdicts: await judge(view.link.moves ?? []) });
      if (line.length > 0) void state.set({ tried: (await judge(view.moves)).moves.at(-1) });
      const options = { signal: stop, busy: phrase("review-analysing") };
      if (analysing)
        void state.set({ analysis: await ask("/api/page/analysis", positionOf(view), options) });
    } catch (error) {
      if (!stop.aborted)
        void state.set({ stopped: wasStopped(error) ? phrase("review-stopped") : refusal(error) });
    }
  }

  for (const control of [...prompts, playOn]) control.hidden = true;
  root.append(
    el("div", { class: "game-head" }, heading, banner.element),
    el(
      "div",
      { class: "match" },
      board.element,
      el("div", { class: "talk" }, message.element, el("div", { class: "talk-actions" }, prompts)),
    ),
    el(
      "div",
      { class: "toolbar review-tools" },
      leave,
      previous,
      again,
      playOn,
      next,
      more.control,
    ),
  );
  turnByKeys(previous, next, signal);
  session.watch(study, signal);
}

/**
 * Whether the review stands on a mistake of the game's, and may say so.
 * @param {ReviewState} state
 */
function isAfterMistake({ view, verdicts }) {
  const { at, seeking, asking } = placeOf(view);
  return !seeking && !asking && verdicts?.moves[at - 1]?.verdict === "mistake";
}
