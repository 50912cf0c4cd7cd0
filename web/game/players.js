// What the players are called. Names stay on the device, so the session knows only their seats.

import { stroke } from "../board/tile.js";
import { el, fill, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { preference } from "../shell/preferences.js";
import { phrase } from "../shell/words.js";

/** @import { Seat } from "../board/tile.js" */
/** @import { SessionView } from "../types.js" */

/**
 * The player in a seat, as the catalogue's sentences take one.
 * @param {SessionView} view
 * @param {Seat} seat
 */
export function playerIn({ link: { opponent } }, seat) {
  if (opponent && seat === 1) return { who: "you", name: phrase("player-you") };
  if (opponent) return { who: "computer", name: phrase("player-computer") };
  const typed = seat !== 0 && preference(`name-${seat}`);
  if (typed) return { who: "person", name: typed };
  return { who: "numbered", name: phrase("player-numbered", { number: seat }) };
}

/**
 * The last move in words, or nothing if it was nobody's.
 * @param {SessionView} view
 * @param {boolean} [briefly] without what else it crossed out
 */
export function lastMove(view, briefly = false) {
  const seat = view.seats.at(-1);
  if (!seat || !view.game?.last_move) return "";
  const { taken, others } = view.game.last_move;
  const count = briefly ? 0 : view.game.last_move.count;
  const { who, name } = playerIn(view, seat);
  const subject = phrase("player-as-subject", { who, name });
  return phrase("move-made", { name: subject, you: who === "you", taken, others, count });
}

/**
 * The request that describes the session's position.
 * @param {SessionView} view
 */
export function positionOf({ link, moves }) {
  return { n: link.n ?? "1", moves, mirrored: link.mirrored };
}

/**
 * What a board needs to show the session's position.
 * @param {SessionView} view
 * @returns {import("../board/board.js").Scene}
 */
export function sceneOf(view) {
  const { link, game, seats, to_move } = view;
  const waiting = to_move === 1 ? 2 : 1;
  /** @type {(turn: number) => Seat} */
  const seatOf = (turn) => seats[turn] ?? ((turn - seats.length) % 2 === 0 ? to_move : waiting);
  /** @param {Seat} seat */
  function nameOf(seat) {
    const { who, name } = playerIn(view, seat);
    return phrase("player-after-by", { who, name });
  }
  const lit = view.winner ?? to_move;
  const banner = { captions: [caption(view, 1, lit === 1), caption(view, 2, lit === 2)], lit };
  return { ...positionOf(view), view: link.view, game, seatOf, nameOf, banner };
}

/**
 * @param {SessionView} view
 * @param {Seat} seat
 * @param {boolean} lit
 */
export function caption(view, seat, lit) {
  const { who, name } = playerIn(view, seat);
  if (!lit) return phrase("player-waiting", { who, name });
  if (view.winner) return phrase("player-wins", { who, name });
  // In a review nobody is waiting for a turn.
  return view.study
    ? phrase("player-to-move", { who, name })
    : phrase("player-turn", { who, name });
}

/** Both players with their strokes and their score, and the one who matters now lit up. */
export function turnBanner() {
  const seats = /** @type {const} */ ([1, 2]).map((seat) => {
    const [words, wins] = [el("span"), el("b", { class: "wins", role: "img" })];
    const chip = el(
      "div",
      { class: "seat", "data-seat": seat },
      stroke(seat),
      icon("trophy"),
      words,
      wins,
    );
    return { seat, words, wins, chip };
  });
  return {
    element: el("div", { class: "turn" }, ...seats.map(({ chip }) => chip)),
    lit: () => (seats.find(({ chip }) => chip.matches(".lit")) ?? seats[0]).chip,
    /** @param {SessionView} view */
    show(view) {
      const { winner, to_move, score, study } = view;
      for (const { seat, words, wins, chip } of seats) {
        const lit = seat === (winner ?? to_move);
        fill(words, caption(view, seat, lit));
        const won = score && !study ? score[seat - 1] : null;
        set(wins, {
          hidden: won === null,
          "data-wins": won,
          "aria-label": phrase("player-score", { count: won ?? 0 }),
        });
        set(chip, { "--letters": words.textContent?.length });
        chip.classList.toggle("lit", lit);
        chip.classList.toggle("won", seat === winner);
      }
    },
  };
}
