// A session's game being played: the banner, the board, the message, and the computer's replies.

import { createBoard } from "../board/board.js";
import { announce } from "../shell/announce.js";
import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, messageLine, offer } from "../shell/controls.js";
import { el, pause, prefersStillness, set } from "../shell/dom.js";
import { wasStopped } from "../shell/notices.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { celebrate } from "./celebrate.js";
import { lastMove, playerIn, positionOf, sceneOf, turnBanner } from "./players.js";
import { createWhy, spokenForm } from "./why.js";

/** @import { Advice, SessionView } from "../types.js" */
/** @import { Playable } from "../shell/session.js" */
/** @import { Tone } from "../shell/message.js" */

/** The computer lets the last strokes fall, and then shows its move before it makes it. */
const REPLY_MS = 650;
const POINT_MS = 450;

/**
 * @typedef {object} MatchState
 * @property {SessionView} view
 * @property {string | null} note what the computer said of its last move
 * @property {Advice | null} advice the hint that was asked for in this position
 * @property {boolean} told whether it was asked for again
 * @property {string | null} halted why the computer is not moving, though it is its turn
 */

/**
 * Differs between any two turns.
 * @param {SessionView} view
 */
function turnOf(view) {
  const { opponent, swapped, seed } = view.link;
  return JSON.stringify([view.round, positionOf(view), opponent, swapped, seed]);
}

/**
 * Whether a person has won.
 * @param {SessionView} view
 */
function isGoodNews({ winner, link }) {
  return winner === 1 || (winner === 2 && !link.opponent);
}

/**
 * @param {MatchState} state
 * @returns {[string, Tone]}
 */
function story({ view, note, advice, told, halted }) {
  if (halted) return [halted, "hint"];
  if (advice) {
    const { nudge, caption, moves } = advice;
    if (told) return [caption, "hint"];
    return [moves.length > 0 ? phrase("match-ask-again", { nudge }) : nudge, "hint"];
  }
  const { game, winner } = view;
  const sentences = [lastMove(view), note];
  if (winner) {
    const { who, name } = playerIn(view, winner);
    sentences.push(game?.ending ?? null, phrase("match-won", { who, name }));
  }
  return [
    sentences.filter(Boolean).join(" ") || (game?.instructions ?? ""),
    isGoodNews(view) ? "good" : "plain",
  ];
}

/** @typedef {{caption: string, tiles: string[]} | null} Guidance */

/**
 * @param {object} options
 * @param {Playable} options.session
 * @param {AbortSignal} options.signal
 * @param {(view: SessionView) => Guidance | Promise<Guidance>} [options.guide] what to say in place
 *   of the story so far, and the tiles to point at
 */
export function createMatch({ session, signal, guide }) {
  const banner = turnBanner();
  const message = messageLine();
  const board = createBoard({ label: phrase("board-label"), signal, message, onPick: take });
  const resume = button(phrase("match-resume"), () => beginTurn(session.view()), {
    kind: "primary",
    key: "c",
  });
  const redraw = () => state.set({});
  function subject() {
    const { view, advice } = state.get();
    return { position: positionOf(view), first: advice?.moves.slice(0, 1) ?? [] };
  }
  const why = createWhy({ board, subject, redraw, signal });
  why.control.hidden = true;
  const actions = el("div", { class: "talk-actions" }, resume, why.control);
  const talk = el("div", { class: "talk" }, message.element, actions);
  const element = el("div", { class: "match" }, banner.element, board.element, talk);

  const nextTurn = latestOnly(signal);
  /** Stops whatever was begun for a position that is no longer on the board. */
  let turn = { name: "", signal, note: /** @type {string | null} */ (null) };
  let spoken = "";
  /** Whether the position came from a move just made, and not from a link or a reload. */
  let isCheerDue = false;

  const calm = { note: null, advice: null, told: false, halted: null };
  const state = screenState(/** @type {MatchState} */ ({ view: session.view(), ...calm }), draw);

  /** @param {MatchState} now */
  async function draw(now) {
    const { view, advice, told } = now;
    offer(resume, now.halted);
    if (view.computer_to_move) board.freeze(true, phrase("match-wait"));
    const slide = why.slide();
    await board.show({ ...sceneOf(view), slide });
    // Only now, so that no tap can land on a board that is about to change.
    if (!view.computer_to_move) board.freeze(view.winner !== null);
    banner.show(view);
    set(element, { "data-winner": view.winner });
    if (isCheerDue && isGoodNews(view)) celebrate(banner.lit());
    isCheerDue = false;
    const mark = /** @type {const} */ ({ kind: "win", text: phrase("tile-wins") });
    const winning = told && advice ? advice.moves : [];
    board.mark(Object.fromEntries((slide ? [] : winning).map((each) => [each, mark])));
    offer(why.control, winning.length > 0);
    set(talk, { "data-hinting": advice !== null });
    const guidance = guide && !advice && !now.halted ? await guide(view) : null;
    if (state.get() !== now) return;
    board.point(slide?.moves.slice(-1) ?? guidance?.tiles ?? []);
    const [usual, mood] = story(now);
    const caption = (slide ?? guidance)?.caption;
    const [text, tone] = [caption ?? usual, caption && mood === "plain" ? "hint" : mood];
    message.show(text, tone);
    const speech = slide ? spokenForm(slide) : text;
    if (turn.name + speech === spoken) return;
    spoken = turn.name + speech;
    announce(speech);
    const { who, name } = playerIn(view, view.to_move);
    if (tone === "plain" && !view.winner) announce(phrase("player-turn", { who, name }));
  }

  /** @param {SessionView} view */
  function beginTurn(view) {
    const { note } = turn;
    isCheerDue = view.moves.length === state.get().view.moves.length + 1;
    turn = { name: turnOf(view), signal: nextTurn(), note: null };
    if (view.computer_to_move) void reply(view, turn.signal);
    return state.set({ view, ...calm, note });
  }

  /** @param {string} value */
  async function take(value) {
    try {
      await session.act({ kind: "take", text: value });
    } catch (error) {
      message.aside(refusal(error), "hint");
      announce(refusal(error));
    }
  }

  /**
   * @param {SessionView} view
   * @param {AbortSignal} stop
   */
  async function reply(view, stop) {
    const { opponent, seed } = view.link;
    const pace = prefersStillness() ? 0 : 1;
    const question = { game: positionOf(view), level: opponent ?? "easy", seed: seed ?? "0" };
    try {
      const asking = ask("/api/page/computer", question, {
        signal: stop,
        busy: phrase("match-thinking"),
      });
      const [{ taken, note }] = await Promise.all([asking, pause(pace * REPLY_MS)]);
      stop.throwIfAborted();
      board.preview(taken);
      await pause(pace * POINT_MS);
      await session.settled();
      stop.throwIfAborted();
      turn.note = note;
      await session.act({ kind: "reply", taken });
    } catch (error) {
      if (stop.aborted) return;
      turn.note = null;
      await state.set({
        halted: wasStopped(error) ? phrase("match-halted") : refusal(error),
      });
    }
  }

  /** Nudges the first time, and tells the second. */
  async function hint() {
    await session.settled();
    const { view, advice } = state.get();
    if (view.computer_to_move) return;
    why.forget();
    if (advice) return state.set({ told: true });
    const options = { signal: turn.signal, busy: phrase("match-hinting") };
    return state.set({ advice: await ask("/api/page/hint", positionOf(view), options) });
  }

  session.watchMoves?.((view) => board.strike(sceneOf(view)), signal);
  session.watch((view) => {
    why.forget();
    return turnOf(view) === turn.name ? state.set({ view }) : beginTurn(view);
  }, signal);
  return { element, banner: banner.element, talk, actions, board, hint, redraw };
}
