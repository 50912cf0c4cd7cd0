// The guided first game, which teaches each rule when it matters by pointing at a tile.

import { saved } from "../lessons/saved.js";
import { phrase } from "../shell/words.js";
import { playerIn } from "./players.js";

/** @import { SessionView } from "../types.js" */

/** The smallest number that has two ways to begin. The guide's sentences are written for it. */
export const FIRST_NUMBER = "6";
/** Its name in saved data, where it is "tried" from the first screen's question to the first win. */
const TASK = "guide";

export const beginGuide = () => saved({ tried: TASK });
export const endGuide = () => saved({ finish: TASK });

/** @param {SessionView} view */
export function mayBeGuided({ link }) {
  return link.n === FIRST_NUMBER && link.hints && !link.mirrored;
}

/** @param {SessionView} view */
export async function isGuided(view) {
  return mayBeGuided(view) && (await saved()).marks[TASK] === "tried";
}

/**
 * The guide for a screen of play. It stays through losses, until a person has won.
 * @param {import("../shell/router.js").ScreenContext} context
 */
export function createGuide({ root, session, signal }) {
  if (!mayBeGuided(session.view())) return undefined;
  const guiding = isGuided(session.view());
  /** @type {"teaching" | "won" | "over"} */
  let stage = "teaching";

  /** @param {SessionView} view */
  return async (view) => {
    if (!(await guiding) || signal.aborted) return null;
    if (stage === "won" && !view.winner) stage = "over";
    if (stage === "teaching" && view.winner && (view.winner === 1 || !view.link.opponent)) {
      stage = "won";
      void endGuide();
    }
    const isOn = stage !== "over" && mayBeGuided(view);
    root.classList.toggle("guided", isOn && !view.winner);
    return isOn ? guidance(view) : null;
  };
}

/**
 * @param {SessionView} view
 * @returns {{caption: string, tiles: string[]} | null}
 */
function guidance(view) {
  const { game, winner, computer_to_move, link } = view;
  const last = game?.last_move;
  if (!last) {
    return computer_to_move ? null : { caption: phrase("guide-first-move"), tiles: [FIRST_NUMBER] };
  }
  const { taken, others, count } = last;
  // The usual story says what taking 1 does.
  if (taken === "1") return null;
  if (winner) {
    const { who, name } = playerIn(view, winner);
    const alone = winner === 1 ? phrase("guide-won") : phrase("guide-lost", { taken });
    const friends = phrase("guide-friends", { won: phrase("match-won", { who, name }) });
    return { caption: link.opponent ? alone : friends, tiles: ["1"] };
  }
  if (count > 0) return { caption: phrase("guide-multiple", { taken, others }), tiles: [others] };
  if (computer_to_move) return { caption: phrase("guide-computers-turn", { taken }), tiles: [] };
  // Pointing at 1 would invite a tap on it.
  const tiles = ["2", "3"].filter((value) => !view.moves.includes(value));
  return { caption: phrase("guide-avoid-one", { taken, computer: link.opponent !== null }), tiles };
}
