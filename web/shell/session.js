// The page's end of a session. It sends each action in its turn, and keeps the session for a reload.

import { ask } from "./api.js";
import { nextFrame, prefersStillness } from "./dom.js";
import { warn } from "./notices.js";

/** @import { Action, SessionAnswer, SessionView } from "../types.js" */

/**
 * @typedef {object} Kept
 * @property {string} memory the session, which only the rules read
 * @property {Action[]} pending what a person did that the rules have not yet answered
 */

/** @typedef {ReturnType<typeof createSession>} Session */

/**
 * What the board and its controls need of a game: the players' session, or a lesson's game.
 * @typedef {object} Playable
 * @property {(action: Action) => Promise<unknown>} act
 * @property {() => SessionView} view
 * @property {() => Promise<unknown>} settled
 * @property {Session["watch"]} watch
 * @property {Session["watchMoves"]} [watchMoves]
 */

const KEY = "divisor-nim.session.game";

/** @returns {Kept} */
function recall() {
  try {
    const { memory, pending } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return { memory: String(memory), pending: [...pending] };
  } catch {
    return { memory: "", pending: [] };
  }
}

/** The session lasts for as long as the tab is open. */
export function createSession() {
  const { memory, pending } = recall();
  /** @type {Kept} */
  const kept = { memory, pending: [] };
  /** @type {Set<(view: SessionView) => unknown>} */
  const watchers = new Set();
  /** @type {((view: SessionView) => void) | null} */
  let striker = null;
  /** @type {SessionView} */
  let view;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  function keep() {
    try {
      sessionStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      // With storage blocked, a reload still finds the game in its link.
    }
  }

  /**
   * Gives a move's first stroke a frame of its own, so that a slow machine shows it at once.
   * @param {SessionView} next
   */
  async function foreshow(next) {
    if (!striker || prefersStillness()) return;
    striker(next);
    await nextFrame();
  }

  /** @param {Action} action */
  async function send(action) {
    try {
      const dice = Math.floor(Math.random() * 2 ** 32);
      const answer = await ask("/api/page/session", { memory: kept.memory, dice, action });
      if (action.kind === "take") await foreshow(answer.view);
      kept.memory = answer.memory;
      view = answer.view;
      for (const watcher of watchers) watcher(view);
      if (answer.outcome.warning) warn(answer.outcome.warning);
      return answer;
    } finally {
      kept.pending = kept.pending.filter((each) => each !== action);
      keep();
    }
  }

  /**
   * Rejects if the rules refuse the action, and the session is then as it was.
   * @param {Action} action
   * @returns {Promise<SessionAnswer>}
   */
  function act(action) {
    // After a reload the address is opened anyway.
    if (action.kind !== "open") kept.pending.push(action);
    keep();
    const turn = queue.then(() => send(action));
    queue = turn.catch(() => {});
    return turn;
  }

  const replayed = pending.map((action) => act(action).catch(() => null));

  return {
    act,
    /** The answer to the last action that a reload interrupted. */
    recovered: replayed.at(-1),
    /** The latest answer. There is one once a link has been opened. */
    view: () => view,
    /** Waits until every action has been answered. */
    async settled() {
      for (let awaited = null; awaited !== queue; await awaited) awaited = queue;
    },
    /**
     * @param {(view: SessionView) => void} strike called with a move just before the watchers are
     * @param {AbortSignal} signal
     */
    watchMoves(strike, signal) {
      striker = (next) => signal.aborted || strike(next);
    },
    /**
     * Calls the watcher now, and after each action.
     * @param {(view: SessionView) => unknown} watcher
     * @param {AbortSignal} signal
     */
    watch(watcher, signal) {
      if (signal.aborted) return;
      watchers.add(watcher);
      signal.addEventListener("abort", () => watchers.delete(watcher));
      watcher(view);
    },
  };
}

/** Plays a move that nobody sees. WebAssembly is compiled as it is first run, which takes a while. */
export async function rehearse() {
  /** @type {Action} */
  const opening = { kind: "open", link: "#n=12&moves=", round: null };
  const { memory } = await ask("/api/page/session", { memory: "", dice: 0, action: opening });
  await ask("/api/page/session", { memory, dice: 0, action: { kind: "take", text: "2" } });
}
