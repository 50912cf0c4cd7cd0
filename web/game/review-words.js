// What the review says and marks, given what is known so far.

import { phrase } from "../shell/words.js";
import { lastMove, playerIn } from "./players.js";

/** @import { Analysis, GameReview, JudgedMove, SessionView, Study, Verdict } from "../types.js" */
/** @import { Mark } from "../board/tile.js" */
/** @import { Tone } from "../shell/message.js" */

/**
 * @typedef {object} ReviewState
 * @property {SessionView} view
 * @property {GameReview | null} verdicts on the game's own moves
 * @property {JudgedMove | null} tried the verdict on the last move of the line being tried
 * @property {JudgedMove[]} misses the wrong tries so far, in a search for a better move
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
 * The verdict on the last move on the board, unless it is unknown or would give an answer away.
 * @param {ReviewState} state
 */
export function judgedMove({ view, verdicts, tried }) {
  const { at, line, seeking, asking } = placeOf(view);
  if (line.length > 0) return tried;
  return (!seeking && !asking && verdicts?.moves[at - 1]) || null;
}

/**
 * Whether a search for a better move has just found one.
 * @param {ReviewState} state
 */
export function hasFound({ view, tried }) {
  const { line, seeking } = placeOf(view);
  return seeking && line.length === 1 && tried?.verdict === "winning";
}

/**
 * What to say while a better move is being looked for.
 * @param {ReviewState} state
 * @param {(value: string) => string} labelOf
 * @returns {[string, Tone]}
 */
function search({ view, verdicts, misses }, labelOf) {
  const { at } = placeOf(view);
  const miss = misses.at(-1);
  if (miss?.reply) {
    const [number, reply] = [miss.taken, miss.reply].map(labelOf);
    return [phrase("review-missed-to-reply", { number, reply }), "bad"];
  }
  if (miss) return [phrase("review-missed", { caption: miss.caption }), "bad"];
  if (!verdicts) return ["", "plain"];
  const number = view.played[at]?.[0];
  // A link can ask for a search at any move.
  const hasBetter = verdicts.moves[at]?.verdict === "mistake";
  return [
    hasBetter ? phrase("review-seek", { number }) : phrase("review-seek-another", { number }),
    "hint",
  ];
}

/**
 * @param {ReviewState} state
 * @param {(value: string) => string} labelOf
 * @returns {[string, Tone]}
 */
export function commentary(state, labelOf) {
  const { view, analysis, stopped, misses } = state;
  const { at, line, seeking, asking } = placeOf(view);
  if (stopped) return [stopped, "hint"];
  if (analysis && misses.length === 0) {
    const timed = Object.keys(analysis.moves_left).length > 0;
    const { summary } = analysis;
    return [timed ? phrase("review-badges", { summary }) : summary, "plain"];
  }
  const judged = judgedMove(state);
  if (judged) {
    const { who, name } = playerIn(view, view.seats.at(-1) ?? 0);
    const { caption, verdict, reply } = judged;
    if (hasFound(state)) return [phrase("review-found", { caption }), "good"];
    // Green and red would praise or blame the student for the computer's move.
    const tone = who === "computer" ? "hint" : TONES[verdict];
    if (verdict === "mistake" && reply && line.length === 0) {
      const [move, next] = [lastMove(view, true), playerIn(view, view.to_move)];
      return [
        phrase("review-mistake", { move, who: next.who, name: next.name, reply: labelOf(reply) }),
        tone,
      ];
    }
    const text =
      line.length > 0
        ? phrase("review-trying", { who, name, caption })
        : phrase("review-verdict", { turn: at, who, name, caption });
    return [text, tone];
  }
  if (line.length > 0) return ["", "plain"];
  if (seeking) return search(state, labelOf);
  if (asking)
    return [phrase("review-ask", { move: lastMove(view, true), over: !!view.winner }), "hint"];
  if (at > 0) return ["", "plain"];
  if (view.winner) return [phrase("review-no-move", { ending: view.game?.ending ?? "" }), "plain"];
  return [phrase("review-start"), "plain"];
}

/**
 * @param {ReviewState} state
 * @param {string[]} values of every tile
 * @returns {Record<string, Mark>}
 */
export function marks({ view: { game, winner }, analysis, misses }, values) {
  if (!analysis || winner) {
    const text = phrase("tile-loses");
    return Object.fromEntries(misses.map(({ taken }) => [taken, { kind: "loss", text }]));
  }
  const { winning, losing, moves_left } = analysis;
  /** @type {(value: string) => Mark} */
  const mark = (value) => {
    const [wins, count] = [winning.includes(value), moves_left[value]];
    const kind = wins ? "win" : "loss";
    if (!count) return { kind, text: wins ? phrase("tile-wins") : phrase("tile-loses") };
    const text = wins ? phrase("tile-wins-in", { count }) : phrase("tile-loses-in", { count });
    return { kind, text, badge: ` ${phrase("tile-badge", { count })}` };
  };
  const open = values.filter((_, index) => !game?.tiles[index].gone);
  const proved = open.filter((value) => !losing || [...winning, ...losing].includes(value));
  return Object.fromEntries(proved.map((value) => [value, mark(value)]));
}
