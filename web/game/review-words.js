// What the review says and marks, given what is known so far.

import { phrase } from "../shell/words.js";
import { playerIn } from "./players.js";

/** @import { Analysis, GameReview, JudgedMove, SessionView, Study, Verdict } from "../types.js" */
/** @import { Mark } from "../board/tile.js" */
/** @import { Tone } from "../shell/message.js" */

/**
 * @typedef {object} ReviewState
 * @property {SessionView} view
 * @property {GameReview | null} verdicts on the game's own moves
 * @property {JudgedMove | null} tried the verdict on the last move of the line being tried
 * @property {Analysis | null} analysis of the position on the board
 * @property {string | null} stopped why the solver's work is unfinished
 */

/** @type {Record<Verdict, Tone>} */
const TONES = { winning: "good", mistake: "bad", no_win: "hint", unknown: "hint" };

/** @param {SessionView} view of a review */
export function placeOf(view) {
  return /** @type {Study} */ (view.study);
}

/**
 * The verdict on the last move on the board, unless it is unknown or would give a search away.
 * @param {ReviewState} state
 */
export function judgedMove({ view, verdicts, tried }) {
  const { at, line, seeking } = placeOf(view);
  if (line.length > 0) return tried;
  return (!seeking && verdicts?.moves[at - 1]) || null;
}

/**
 * @param {ReviewState} state
 * @returns {[string, Tone]}
 */
export function commentary(state) {
  const { view, analysis, stopped } = state;
  const { at, line, seeking } = placeOf(view);
  if (stopped) return [stopped, "hint"];
  if (analysis) {
    const timed = Object.keys(analysis.moves_left).length > 0;
    const { summary } = analysis;
    return [timed ? phrase("review-badges", { summary }) : summary, "plain"];
  }
  const judged = judgedMove(state);
  if (judged) {
    const { who, name } = playerIn(view, view.seats.at(-1) ?? 0);
    const { reason, verdict } = judged;
    const text =
      line.length > 0
        ? phrase("review-trying", { who, name, reason })
        : phrase("review-verdict", { turn: at, who, name, reason });
    return [text, TONES[verdict]];
  }
  if (line.length > 0) return ["", "plain"];
  if (seeking) return [phrase("review-seek", { number: view.played[at]?.[0] }), "hint"];
  if (at > 0) return ["", "plain"];
  if (view.winner) return [phrase("review-no-move", { ending: view.game?.ending ?? "" }), "plain"];
  return [phrase("review-start"), "plain"];
}

/**
 * @param {ReviewState} state
 * @param {string[]} values of every tile
 * @returns {Record<string, Mark>}
 */
export function marks({ view: { game, winner }, analysis }, values) {
  if (!analysis?.winning || winner) return {};
  const { winning, moves_left } = analysis;
  /** @type {(value: string) => Mark} */
  const mark = (value) => {
    const [wins, count] = [winning.includes(value), moves_left[value]];
    const kind = wins ? "win" : "loss";
    if (!count) return { kind, text: wins ? phrase("tile-wins") : phrase("tile-loses") };
    const text = wins ? phrase("tile-wins-in", { count }) : phrase("tile-loses-in", { count });
    return { kind, text, badge: ` ${phrase("tile-badge", { count })}` };
  };
  const open = values.filter((_, index) => !game?.tiles[index].gone);
  return Object.fromEntries(open.map((value) => [value, mark(value)]));
}
