// A game being played: the banner, the board, the message, and the computer's replies.

import { createBoard } from "../board/board.js";
import { announce } from "../shell/announce.js";
import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, messageLine } from "../shell/controls.js";
import { el, prefersStillness } from "../shell/dom.js";
import { wasStopped } from "../shell/notices.js";
import { inWords } from "../shell/words.js";
import { players, turnBanner } from "./players.js";

/** @import { Advice, GameState, Level, View } from "../types.js" */
/** @import { Tone } from "../shell/controls.js" */

/** The computer lets the last strokes fall, and then shows its move before it makes it. */
const REPLY_MS = 650;
const POINT_MS = 450;
/** A pick made while the last move was on its way still counts, unless it has waited this long. */
const PICK_WAIT_MS = 1500;

/**
 * @typedef {object} Setup
 * @property {string} n
 * @property {string[]} moves
 * @property {boolean} mirrored
 * @property {View} view
 * @property {Level | null} opponent
 * @property {boolean} swapped whether the computer, or Player 2, moves first
 * @property {string | null} seed
 */

/**
 * @typedef {object} MatchOptions
 * @property {AbortSignal} signal
 * @property {(moves: string[], byComputer: boolean) => void} [onMove] called before it is shown
 * @property {(winner: 1 | 2 | null, game: GameState) => void} [onShow] the winner is a seat: 1 is
 *   the person, when the computer plays
 */

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, prefersStillness() ? 0 : ms));
}

/**
 * @param {Setup} setup
 * @param {string[]} moves
 */
function request({ n, mirrored }, moves) {
  return { n, moves, mirrored };
}

/** @param {MatchOptions} options */
export function createMatch({ signal, onMove, onShow }) {
  const banner = turnBanner();
  const message = messageLine();
  const resume = button("Let the computer move", () => show(setup), { kind: "primary" });
  resume.hidden = true;
  const board = createBoard({
    label: "Board",
    signal,
    onPick: pick,
    onPreview: preview,
    onMissing: (typed) => tell(`${typed} is not on the board.`, "hint"),
  });
  const talk = el("div", { class: "talk" }, message.element, resume);
  const element = el("div", { class: "match" }, banner.element, board.element, talk);
  const nextTurn = latestOnly(signal);

  /** @type {Setup} */
  let setup;
  /** @type {GameState | null} */
  let game = null;
  /** @type {Promise<unknown>} */
  let arriving = Promise.resolve();
  /** @type {[string, Tone]} what the message goes back to after a preview */
  let standing = ["", "plain"];
  /** @type {Advice | null} */
  let advice = null;
  let turnSignal = signal;
  let shownPosition = "";

  /**
   * @param {string} text
   * @param {Tone} [tone]
   */
  function tell(text, tone = "plain") {
    standing = [text, tone];
    message.say(text, tone);
  }

  /** @type {NonNullable<import("../board/board.js").BoardOptions["onPreview"]>} */
  function preview(value, removes, byTouch) {
    if (value === null) return message.show(...standing);
    const others = removes.filter((each) => each !== value);
    const loses = game?.tiles[board.indexOf(value)].poison;
    let text = `${value} would cross out only itself.`;
    if (others.length > 0) text = `${value} would also cross out ${inWords(others)}.`;
    if (loses) text = `Careful: whoever takes ${value} loses.`;
    if (byTouch) return message.say(`${text} Tap it again to take it.`);
    // A hint stays in view while the pointer looks for the answer.
    if (standing[1] === "plain") message.show(text);
    if (board.element.querySelector(":focus-visible")) announce(text);
  }

  /** @param {string} value */
  async function pick(value) {
    const asked = performance.now();
    for (let waited = null; waited !== arriving; await waited) waited = arriving;
    if (!game || signal.aborted || performance.now() - asked > PICK_WAIT_MS) return;
    const { seatOf, isComputer } = players(setup);
    const tile = game.tiles[board.indexOf(value)];
    if (game.winner) return announce(standing[0]);
    if (isComputer(seatOf(setup.moves.length))) return announce("It is the computer’s turn.");
    if (tile.gone) return tell(tile.gone.reason, "hint");
    return move(value, false);
  }

  /**
   * @param {string} value
   * @param {boolean} byComputer
   * @param {string | null} [note]
   */
  function move(value, byComputer, note) {
    const moves = [...setup.moves, value];
    onMove?.(moves, byComputer);
    return show({ ...setup, moves }, note);
  }

  /**
   * Shows a position, and lets the computer reply if it is its turn.
   * @param {Setup} next
   * @param {string | null} [note] said after the last move
   */
  async function show(next, note) {
    setup = next;
    game = null;
    const stop = nextTurn();
    turnSignal = stop;
    const who = players(next);
    const showing = board.show({ ...next, ...who });
    arriving = showing.catch(() => {});
    const state = await showing;
    game = state;
    const toMove = who.seatOf(next.moves.length);
    // The rules count the winner by turn, and the table counts by seat.
    const winner = state.winner && who.seatOf(state.winner - 1);
    const replies = !winner && who.isComputer(toMove);
    banner.show(who, winner || toMove, !!winner);
    board.freeze(replies || !!winner);
    resume.hidden = true;

    const position = JSON.stringify({ ...next, view: null, names: [who.nameOf(1), who.nameOf(2)] });
    if (position !== shownPosition) {
      shownPosition = position;
      advice = null;
      board.mark({});
      const mover = who.nameOf(who.seatOf(next.moves.length - 1));
      const story = [next.moves.length > 0 && `${mover} ${state.announcement}`, note];
      if (winner) story.push(state.ending, `${who.winOf(winner)}!`);
      const text = story.filter(Boolean).join(" ") || state.instructions;
      tell(text, winner && !who.isComputer(winner) ? "good" : "plain");
      if (!winner) announce(`${who.turnOf(toMove)}.`);
    }
    onShow?.(winner || null, state);
    if (replies && next.opponent) void reply(next, next.opponent, stop);
  }

  /**
   * @param {Setup} from
   * @param {Level} level
   * @param {AbortSignal} stop
   */
  async function reply(from, level, stop) {
    const question = { game: request(from, from.moves), level, seed: from.seed ?? "0" };
    try {
      const asking = ask("/api/page/computer", question, { signal: stop, busy: "Thinking" });
      const [{ taken, note }] = await Promise.all([asking, pause(REPLY_MS)]);
      stop.throwIfAborted();
      board.preview(taken);
      await pause(POINT_MS);
      stop.throwIfAborted();
      void move(taken, true, note);
    } catch (error) {
      if (stop.aborted) return;
      tell(wasStopped(error) ? "The computer has stopped thinking." : refusal(error), "hint");
      resume.hidden = false;
    }
  }

  /** Nudges the first time, and tells the second. */
  async function hint() {
    await arriving;
    const { seatOf, isComputer } = players(setup);
    if (isComputer(seatOf(setup.moves.length))) return;
    if (advice) {
      const mark = /** @type {const} */ ({ kind: "win", text: "wins" });
      board.mark(Object.fromEntries(advice.moves.map((value) => [value, mark])));
      return tell(advice.tell, "hint");
    }
    const options = { signal: turnSignal, busy: "Looking for a hint" };
    advice = await ask("/api/page/hint", request(setup, setup.moves), options);
    tell(`${advice.nudge}${advice.moves.length > 0 ? " Ask again to see it." : ""}`, "hint");
  }

  return { element, banner: banner.element, talk, board, show, hint };
}
