// What the players are called. Names stay on the device, so the session knows only their seats.

import { stroke } from "../board/tile.js";
import { el, fill, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { preference } from "../shell/preferences.js";

/** @import { Seat } from "../board/tile.js" */
/** @import { SessionView } from "../types.js" */

/** @param {SessionView} view */
export function players({ link: { opponent } }) {
  const names = opponent
    ? ["", "You", "Computer"]
    : ["", preference("name-1") || "Player 1", preference("name-2") || "Player 2"];
  /** @param {Seat} seat */
  const isYou = (seat) => opponent !== null && seat === 1;
  return {
    /** @param {Seat} seat */
    nameOf: (seat) => names[seat],
    /** @param {Seat} seat */
    turnOf: (seat) => (isYou(seat) ? "Your turn" : `${names[seat]}’s turn`),
    /** @param {Seat} seat */
    winOf: (seat) => (isYou(seat) ? "You win" : `${names[seat]} wins`),
  };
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
  const seatOf = (/** @type {number} */ turn) => seats[turn] ?? to_move;
  const { nameOf } = players(view);
  return { ...positionOf(view), view: link.view, game, seatOf, nameOf };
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
      const who = players(view);
      for (const { seat, words, wins, chip } of seats) {
        const lit = seat === (winner ?? to_move);
        // In a review nobody is waiting for a turn.
        const turn = study ? `${who.nameOf(seat)} to move` : who.turnOf(seat);
        fill(words, lit ? (winner ? who.winOf(seat) : turn) : who.nameOf(seat));
        const won = score && !study ? score[seat - 1] : null;
        set(wins, { hidden: won === null, "data-wins": won, "aria-label": `Games won: ${won}` });
        set(chip, { "--letters": words.textContent?.length });
        chip.classList.toggle("lit", lit);
        chip.classList.toggle("won", seat === winner);
      }
    },
  };
}
