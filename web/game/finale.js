// The end of a game: three ways on, in place of the toolbar.

import { button, offer } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";

/** @import { Session } from "../shell/session.js" */

/**
 * @typedef {object} FinaleState
 * @property {boolean} over whether the game has been won
 * @property {boolean} slipped whether the losing number was taken, and that can be undone
 * @property {boolean} dismissed whether the players have asked for the toolbar again
 */

/**
 * @param {Session} session
 * @param {HTMLElement} toolbar
 * @param {AbortSignal} signal
 */
export function finale(session, toolbar, signal) {
  const { next } = session.view();

  async function playAgain() {
    await session.settled();
    if (session.view().winner) await session.act({ kind: "rematch" });
  }
  const rematchButton = () =>
    button(phrase("finale-rematch"), playAgain, { kind: "primary", icon: "again", key: "m" });
  const goOn = () => session.act({ kind: "start", n: next, skip_listing: false });
  const onward = next
    ? button(phrase("finale-next", { n: next }), goOn, { icon: "next", key: "k" })
    : button(phrase("button-new-game"), goOn, { icon: "plus", key: "n" });
  const takeBack = () => session.act({ kind: "undo" });
  const undo = button(phrase("play-undo"), takeBack, { icon: "undo", key: "u" });
  const review = button(phrase("button-review"), () => session.act({ kind: "review" }), {
    icon: "review",
    key: "v",
  });
  const more = button(phrase("finale-more"), dismiss, {
    kind: "quiet",
    icon: "more",
    compact: true,
    key: "d",
  });
  const choices = el("div", { class: "finale" }, rematchButton(), onward, undo, review, more);
  /** For beside the message, once the toolbar is back. */
  const rematch = rematchButton();

  const playing = { over: false, slipped: false, dismissed: false };
  const state = screenState(/** @type {FinaleState} */ (playing), draw);

  /** @param {FinaleState} now */
  function draw({ over, slipped, dismissed }) {
    const isShown = over && !dismissed;
    const leaving = isShown ? toolbar : undo;
    if (leaving.contains(document.activeElement)) document.querySelector("h1")?.focus();
    // The toolbar keeps its room, so that no tile moves.
    set(toolbar, { inert: isShown });
    offer(choices, isShown);
    offer(onward, !slipped);
    offer(undo, slipped);
    offer(rematch, over && dismissed);
  }

  function dismiss() {
    state.set({ dismissed: true });
    toolbar.querySelector(/** @type {"button"} */ ("button:not([hidden])"))?.focus();
  }

  session.watch(({ winner, game, can_undo }) => {
    const slipped = can_undo && !!game?.tiles.some(({ poison, gone }) => poison && gone);
    state.set(winner ? { over: true, slipped } : playing);
  }, signal);
  return { element: el("div", { class: "controls" }, toolbar, choices), rematch };
}
