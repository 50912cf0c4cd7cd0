// Notes in the student's progress how each game went.

import { saved } from "../lessons/saved.js";

/** @import { SessionView } from "../types.js" */

/**
 * A game's name in saved data.
 * @param {SessionView} view
 */
function taskOf({ link }) {
  return `${link.opponent ? "game" : "friend"}/${link.n}`;
}

/** @param {SessionView} view */
export async function recordHelp(view) {
  if (view.link.opponent && view.winner !== 1 && !view.joined)
    await saved({ helped: taskOf(view) });
}

/**
 * Only a game played here from its first move counts, so a link to a later position saves nothing.
 * @param {import("../shell/session.js").Session} session
 * @param {HTMLElement[]} helpers the buttons that give help
 * @param {AbortSignal} signal
 */
export function keepRecord(session, helpers, signal) {
  let before = session.view();

  /** @param {SessionView} view */
  function note(view) {
    const [task, moved] = [taskOf(view), view.moves.length - before.moves.length];
    const counts = view.round === before.round && !view.joined && !before.joined;
    before = view;
    if (!counts || moved === 0) return;
    const isAlone = view.link.opponent !== null;
    if (isAlone && (moved < 0 || view.winner === 2)) return saved({ tried: task });
    if (moved > 0 && view.winner) return saved({ finish: task });
  }

  session.watch(note, signal);
  for (const helper of helpers) helper.addEventListener("click", () => recordHelp(session.view()));
}
