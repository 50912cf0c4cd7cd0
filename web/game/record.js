// Notes in the student's progress how each game went.

import { saved } from "../lessons/saved.js";

/** @import { SessionView } from "../types.js" */

/**
 * A game's name in saved data.
 * @param {SessionView} view
 */
export function taskOf({ link }) {
  return `${link.opponent ? "game" : "friend"}/${link.n}`;
}

/**
 * Only what happens on the screen counts, so opening a link to a finished game saves nothing.
 * @param {import("../shell/session.js").Session} session
 * @param {HTMLElement[]} helpers the buttons that give help
 * @param {AbortSignal} signal
 */
export function keepRecord(session, helpers, signal) {
  let before = session.view();

  /** @param {SessionView} view */
  function note(view) {
    const [task, moved] = [taskOf(view), view.moves.length - before.moves.length];
    const isSameGame = view.round === before.round;
    before = view;
    if (!isSameGame || moved === 0) return;
    const isAlone = view.link.opponent !== null;
    if (isAlone && (moved < 0 || view.winner === 2)) return saved({ tried: task });
    if (moved > 0 && view.winner) return saved({ finish: task });
  }

  function noteHelp() {
    const view = session.view();
    if (view.link.opponent && view.winner !== 1) void saved({ helped: taskOf(view) });
  }

  session.watch(note, signal);
  for (const helper of helpers) helper.addEventListener("click", noteHelp);
}
