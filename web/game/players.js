// Who sits where. The first seat is always a person; the computer takes the second.

import { stroke } from "../board/tile.js";
import { el, fill } from "../shell/dom.js";
import { preference } from "../shell/preferences.js";

/** @import { Seat } from "../board/tile.js" */

/**
 * @typedef {object} Seating
 * @property {import("../types.js").Level | null} opponent
 * @property {boolean} swapped whether the second seat moves first
 */

/** @param {Seating} seating */
export function players({ opponent, swapped }) {
  const names = opponent
    ? ["", "You", "Computer"]
    : ["", preference("name-1") || "Player 1", preference("name-2") || "Player 2"];
  /** @param {Seat} seat */
  const isYou = (seat) => opponent !== null && seat === 1;
  return {
    /** @type {(turn: number) => Seat} */
    seatOf: (turn) => ((turn % 2 === 0) !== swapped ? 1 : 2),
    /** @param {Seat} seat */
    nameOf: (seat) => names[seat],
    /** @param {Seat} seat */
    isComputer: (seat) => opponent !== null && seat === 2,
    /** @param {Seat} seat */
    turnOf: (seat) => (isYou(seat) ? "Your turn" : `${names[seat]}’s turn`),
    /** @param {Seat} seat */
    winOf: (seat) => (isYou(seat) ? "You win" : `${names[seat]} wins`),
  };
}

/** Both players with their strokes, and the one who matters now lit up. */
export function turnBanner() {
  const seats = /** @type {const} */ ([1, 2]).map((seat) => {
    const words = el("span");
    const chip = el("div", { class: "seat", "data-seat": seat }, stroke(seat), words);
    return { seat, words, chip };
  });
  return {
    element: el(
      "div",
      { class: "turn" },
      seats.map(({ chip }) => chip),
    ),
    /**
     * @param {ReturnType<typeof players>} who
     * @param {Seat} lit the player to move, or the winner
     * @param {boolean} won
     */
    show(who, lit, won) {
      for (const { seat, words, chip } of seats) {
        const status = won ? who.winOf(seat) : who.turnOf(seat);
        fill(words, seat === lit ? status : who.nameOf(seat));
        chip.classList.toggle("lit", seat === lit);
        chip.classList.toggle("won", seat === lit && won);
      }
    },
  };
}
