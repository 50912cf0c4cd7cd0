// How the tiles and edges look: which are lit by a preview, and which are crossed out.
// The tiles of one move fall one after another. That also keeps its first frame quick on any board.

import { prefersStillness } from "../shell/dom.js";

/** @import { Edge, TileState } from "../types.js" */
/** @import { Seat } from "./tile.js" */

/** All the strokes of one move start within this time. */
const FALL_MS = 450;
const SLOWEST_PACE_MS = 110;
/** Of a larger move, only some strokes are drawn as by a pen. The others are simply there. */
const MOST_DRAWN = 16;

/**
 * @typedef {object} Players
 * @property {(turn: number) => Seat} seatOf
 * @property {(seat: Seat) => string} nameOf
 */

/**
 * @param {ReturnType<typeof import("./tile.js").createTile>[]} tiles
 * @param {() => {edges: Edge[], lines: SVGLineElement[], element: HTMLElement}} backdrop
 */
export function createPainter(tiles, backdrop) {
  /** @type {{states: TileState[], players: Players} | null} */
  let position = null;
  /** @type {Set<number>} the tiles that are gone, but have yet to fall */
  const waiting = new Set();
  /** @type {Set<number>} */
  let lit = new Set();
  const looksGone = tiles.map(() => false);

  /** @param {number} index */
  function paintTile(index) {
    if (!position) return;
    const { states, players } = position;
    const { gone } = states[index];
    const seat = gone && players.seatOf(gone.turn);
    tiles[index].paint(states[index], seat, seat ? players.nameOf(seat) : "");
    looksGone[index] = gone !== null;
    if (!waiting.delete(index)) return;
    lit.delete(index);
    tiles[index].element.classList.remove("doomed", "pointed");
  }

  function paintEdges() {
    const { edges, lines, element } = backdrop();
    element.classList.toggle("previewing", lit.size > 0);
    for (const [index, { upper, lower }] of edges.entries()) {
      lines[index].classList.toggle("gone", looksGone[upper] || looksGone[lower]);
      lines[index].classList.toggle("doomed", lit.has(upper) && lit.has(lower));
    }
  }

  /** @param {number[]} struck in the order in which they fall */
  function fall(struck) {
    const pace = Math.min(SLOWEST_PACE_MS, FALL_MS / struck.length);
    const drawnEvery = Math.ceil(struck.length / MOST_DRAWN);
    let next = 0;
    /** @param {number} elapsed since the first frame */
    function drop(elapsed) {
      for (; next < struck.length && next * pace <= elapsed; next += 1) {
        if (!waiting.has(struck[next])) continue;
        paintTile(struck[next]);
        tiles[struck[next]].element.classList.toggle("falling", next % drawnEvery === 0);
      }
      paintEdges();
    }
    /** @type {(start: number) => void} */
    const goOn = (start) =>
      void requestAnimationFrame((now) => {
        drop(now - start);
        if (next < struck.length) goOn(start);
      });
    for (const index of struck) waiting.add(index);
    drop(0);
    requestAnimationFrame(goOn);
  }

  /**
   * @param {TileState[]} states one for each tile
   * @param {Players} players
   */
  function paint(states, players) {
    const isWatched = position !== null && !prefersStillness();
    position = { states, players };
    /** @type {number[]} */
    const struck = [];
    for (const [index, { gone }] of states.entries()) {
      if (!gone || looksGone[index] || !isWatched) paintTile(index);
      else if (!waiting.has(index)) struck[gone.taken ? "unshift" : "push"](index);
    }
    if (struck.length > 0) fall(struck);
    else paintEdges();
  }

  /** @param {number | null} pointed the tile whose move is shown */
  function highlight(pointed) {
    const removes = pointed === null ? [] : (position?.states[pointed]?.removes ?? []);
    lit = new Set([...removes, ...[...waiting].filter((index) => lit.has(index))]);
    for (const [index, { element }] of tiles.entries()) {
      element.classList.toggle("doomed", lit.has(index));
      element.classList.toggle("pointed", index === pointed && lit.has(index));
    }
    paintEdges();
  }

  return { paint, highlight };
}
