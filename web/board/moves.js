// Making moves on a board: what a pointed tile would do, and whether a picked one is played.

import { announce } from "../shell/announce.js";
import { inWords, phrase } from "../shell/words.js";
import { onStatus } from "../transport/index.js";

/** @import { BoardOptions } from "./board.js" */
/** @import { TileState } from "../types.js" */

/** @typedef {"mouse" | "touch" | "keys"} Means how a tile was pointed at */

/**
 * @typedef {object} Tiles
 * @property {() => {value: string, label: string}[]} faces
 * @property {() => TileState[]} states
 * @property {(index: number | null) => void} highlight
 */

/** A pick made while the last is on its way still counts, unless it has waited this long. */
const LONGEST_WAIT_MS = 1500;

/**
 * @param {Tiles} tiles
 * @param {number} index
 */
function previewOf({ faces, states }, index) {
  const [{ label }, { removes, poison }] = [faces()[index], states()[index]];
  const others = removes.filter((each) => each !== index).map((each) => faces()[each].label);
  if (poison) return phrase("preview-poison", { number: label });
  return phrase("preview-move", { number: label, count: others.length, others: inWords(others) });
}

/**
 * Runs picks one at a time. Those made behind one that stalls were made on a board that seemed
 * not to answer, and are dropped.
 * @param {AbortSignal} [signal]
 */
function pickQueue(signal) {
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let waiting = 0;
  let stalled = false;
  const unsubscribe = onStatus((status) => (stalled ||= status === "away"));
  signal?.addEventListener("abort", unsubscribe);
  /** @param {() => unknown} deed */
  return (deed) => {
    const [isFirst, asked] = [waiting === 0, performance.now()];
    if (isFirst) stalled = false;
    waiting += 1;
    const counts = () => isFirst || (!stalled && performance.now() - asked < LONGEST_WAIT_MS);
    const turn = queue.then(() => counts() && deed()).finally(() => (waiting -= 1));
    queue = turn.catch(() => {});
    return turn;
  };
}

/**
 * @param {Tiles} tiles
 * @param {BoardOptions} options
 */
export function moveMaker(tiles, { message, onPick, onPreview, signal }) {
  const inTurn = pickQueue(signal);
  /** @type {string | null} why no move can be made just now */
  let frozen = null;
  /** @type {number | null} */
  let pointed = null;
  /** Whether the pointed tile has been picked, and stays lit until its move is shown. */
  let isHeld = false;

  /** @param {number} index */
  const isOpen = (index) => !!message && frozen === null && tiles.states()[index]?.gone === null;

  /**
   * @param {number | null} index
   * @param {Means} means
   */
  function point(index, means) {
    const target = index !== null && isOpen(index) ? index : null;
    if (isHeld || (target === pointed && (means !== "touch" || target === null))) return;
    pointed = target;
    tiles.highlight(target);
    onPreview?.(target === null ? null : tiles.faces()[target].value);
    if (target === null) return message?.aside(null);
    const { poison } = tiles.states()[target];
    const preview = previewOf(tiles, target);
    const number = tiles.faces()[target].label;
    const text = means === "touch" ? phrase("preview-tap-again", { preview, number }) : preview;
    // A hint stays in view while the pointer looks for the answer.
    const shown = means === "touch" || poison || message?.isPlain();
    message?.aside(shown ? text : null, poison ? "bad" : "plain");
    if (means !== "mouse") announce(text);
  }

  /** @param {string} reason */
  function refuse(reason) {
    if (!reason) return;
    message?.aside(reason, "hint");
    announce(reason);
  }

  /** @param {number} index */
  async function play(index) {
    const state = tiles.states()[index];
    if (!state) return;
    if (message && !isOpen(index)) return refuse(frozen ?? state.gone?.reason ?? "");
    [pointed, isHeld] = [index, !!message];
    if (isHeld) tiles.highlight(index);
    try {
      await onPick?.(tiles.faces()[index].value, state);
    } finally {
      isHeld = false;
    }
  }

  return {
    isOpen,
    point,
    refuse,
    /** @param {() => number | Promise<number>} find the tile, which a typed move must ask for */
    pick: (find) => (frozen === null ? inTurn(async () => play(await find())) : refuse(frozen)),
    /** @type {(reason: string | null) => void} */
    freeze: (reason) => {
      frozen = reason;
    },
    /** For when the position has changed. */
    forget() {
      isHeld = false;
      point(null, "mouse");
      tiles.highlight(null);
    },
  };
}
