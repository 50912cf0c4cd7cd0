// The end of a game: the next step and one or two others, in place of the toolbar.

import { button, offer } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { recordHelp } from "./record.js";
import { moveThatMattered, reviewAt } from "./review-opening.js";

/** @import { Session } from "../shell/session.js" */

/**
 * @typedef {object} FinaleState
 * @property {"won" | "lost" | "friends" | null} ending the first two are against the computer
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
  async function tryAgain() {
    await session.settled();
    if (session.view().winner) await session.act({ kind: "restart" });
  }
  async function showWhy() {
    const view = session.view();
    void recordHelp(view);
    const at = await moveThatMattered(view, signal);
    // With no such move, the review begins by saying so.
    return at === null ? session.act({ kind: "review" }) : reviewAt(session, at);
  }
  /** @param {"primary"} [kind] */
  const rematchButton = (kind) =>
    button(phrase("finale-rematch"), playAgain, { kind, icon: "again", key: "m" });
  const swap = rematchButton();
  const again = button(phrase("finale-try-again"), tryAgain, { icon: "undo", key: "a" });
  const why = button(phrase("finale-why"), showWhy, { icon: "review", key: "v" });
  const puzzle = button(phrase("finale-puzzle"), href({ page: "puzzles" }), {
    icon: "star",
    key: "q",
  });
  const goOn = () => session.act({ kind: "start", n: next, skip_listing: false });
  const onward = next
    ? button(phrase("finale-next", { n: next }), goOn, { icon: "next", key: "k" })
    : button(phrase("button-new-game"), goOn, { icon: "plus", key: "n" });
  for (const control of [onward, puzzle]) control.classList.add("leads-away");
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
  const choices = el("div", { class: "finale" });
  /** For beside the message, once the toolbar is back. */
  const rematch = rematchButton("primary");

  const playing = { ending: null, slipped: false, dismissed: false };
  const state = screenState(/** @type {FinaleState} */ (playing), draw);

  /** @param {FinaleState} now */
  function draw({ ending, slipped, dismissed }) {
    const isShown = ending !== null && !dismissed;
    if (isShown && toolbar.contains(document.activeElement)) document.querySelector("h1")?.focus();
    // The toolbar keeps its room, so that no tile moves.
    set(toolbar, { inert: isShown });
    offer(choices, isShown);
    offer(rematch, ending && dismissed);
    if (!ending) return;
    // After a loss, a rematch is worth its room only if it gives the student the first move.
    const retries = session.view().link.swapped ? [again, swap] : [again];
    const steps = {
      won: [onward, puzzle, swap],
      lost: [why, ...(slipped ? [undo, swap] : retries)],
      friends: [swap, slipped ? undo : onward, review],
    }[ending];
    for (const step of steps) step.classList.toggle("primary", step === steps[0]);
    // Filling it again would take the focus from a button.
    const all = [...steps, more];
    if (all.some((step, at) => choices.children[at] !== step)) fill(choices, all);
  }

  function dismiss() {
    state.set({ dismissed: true });
    toolbar.querySelector(/** @type {"button"} */ ("button:not([hidden])"))?.focus();
  }

  session.watch(({ winner, game, can_undo, link }) => {
    const slipped = can_undo && !!game?.tiles.some(({ poison, gone }) => poison && gone);
    const alone = winner === 1 ? "won" : "lost";
    state.set(winner ? { ending: link.opponent ? alone : "friends", slipped } : playing);
  }, signal);
  return { element: el("div", { class: "controls" }, toolbar, choices), rematch };
}
