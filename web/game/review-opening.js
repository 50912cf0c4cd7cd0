// Opens the review where it has most to teach.

import { ask } from "../shell/api.js";
import { phrase } from "../shell/words.js";
import { positionOf } from "./players.js";

/**
 * The last move with which the loser gave a win away, counting from 1. Null if none is known.
 * @param {import("../types.js").SessionView} view of a finished game
 * @param {AbortSignal} signal
 */
export async function moveThatMattered(view, signal) {
  const options = { signal, busy: phrase("review-judging") };
  const { moves } = await ask("/api/page/review", positionOf(view), options);
  const loser = view.winner === 1 ? 2 : 1;
  const gaveAway = moves.map(
    ({ verdict }, turn) => verdict === "mistake" && view.seats[turn] === loser,
  );
  return gaveAway.lastIndexOf(true) + 1 || null;
}

/**
 * @param {import("../shell/session.js").Session} session
 * @param {number} at how many moves to show
 */
export function reviewAt(session, at) {
  return Promise.all([
    session.act({ kind: "review" }),
    session.act({ kind: "step", at, seeking: false }),
  ]);
}
