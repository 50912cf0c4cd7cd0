// Undo and redo, across moves, lists and whole games.
//
// A move is undone by shortening the link, so that works in a game opened from anywhere. Every
// other step is undone from a copy of the link before it.

import { button, enable } from "../shell/controls.js";
import { isTyping } from "../shell/dom.js";
import { go, replaceLink } from "../shell/router.js";
import { gameHref } from "./link.js";
import { players } from "./players.js";

/** @import { Link } from "../types.js" */

/** @type {Link[]} */
const past = [];
/** @type {{link: Link, wasMove: boolean}[]} */
let future = [];
/**
 * The game last on the screen. It outlives a visit to another screen.
 * @type {Link | null}
 */
let current = null;

export function lastGame() {
  return current;
}

/** @param {Link} link */
function position({ n, list, moves, mirrored, swapped }) {
  return JSON.stringify([n, moves ?? { list }, mirrored, swapped]);
}

/**
 * What a screen is built from, and so cannot change in place.
 * @param {Link} link
 */
function screenOf({ n, moves, hints, undo }) {
  return JSON.stringify([n, moves !== null, hints, undo]);
}

/**
 * The moves without a person's last one and any reply to it, or null if no person has moved.
 * @param {Link} link
 */
function takenBack(link) {
  const { seatOf, isComputer } = players(link);
  const moves = link.moves ?? [];
  const turn = moves.findLastIndex((_, each) => !isComputer(seatOf(each)));
  return turn < 0 ? null : moves.slice(0, turn);
}

/** @param {Link} link */
function remember(link) {
  if (current && position(current) !== position(link)) {
    past.push(current);
    future = [];
  }
  current = link;
}

/**
 * Keeps the history for a screen that shows one step of one game.
 * @param {Link} first the link that the screen opened with
 * @param {AbortSignal} signal
 * @param {(link: Link) => unknown} show draws another link with the same N and step
 */
export function keepHistory(first, signal, show) {
  let link = first;
  const undoButton = button("Undo", undo, { icon: "undo", compact: true, key: "u" });
  const redoButton = button("Redo", redo, { icon: "redo", compact: true, key: "r" });

  /** @param {Link} next */
  function write(next) {
    link = next;
    current = next;
    replaceLink(gameHref(next));
    enable(undoButton, takenBack(link) !== null || past.length > 0);
    enable(redoButton, future.length > 0);
  }

  /** @param {Link} next */
  function travel(next) {
    if (screenOf(next) !== screenOf(link)) {
      current = next;
      return go(gameHref(next));
    }
    write({ ...next, view: link.view });
    return show(link);
  }

  function undo() {
    const moves = takenBack(link);
    const earlier = moves ? { ...link, moves } : past.pop();
    if (!earlier) return;
    future.push({ link, wasMove: moves !== null });
    return travel(earlier);
  }

  function redo() {
    const later = future.pop();
    if (!later) return;
    if (!later.wasMove) past.push(link);
    return travel(later.wasMove ? { ...link, moves: later.link.moves } : later.link);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping(event)) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    void (key === "y" || event.shiftKey ? redo() : undo());
  }

  remember(first);
  write(first);
  if (first.undo) document.addEventListener("keydown", onKey, { signal });

  return {
    buttons: first.undo ? [undoButton, redoButton] : [],
    link: () => link,
    /**
     * Records a move that the screen is already showing.
     * @param {string[]} moves
     * @param {boolean} byComputer its reply leaves what was undone after it to be redone
     */
    moved(moves, byComputer) {
      if (!byComputer) future = [];
      write({ ...link, moves });
    },
    /**
     * Makes any other change, and shows it.
     * @param {Partial<Link>} changes
     */
    change(changes) {
      const next = { ...link, ...changes };
      remember(next);
      write(next);
      return show(next);
    },
  };
}
