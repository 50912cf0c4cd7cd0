// One number on the board.

import { el, fill, set, svg } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @typedef {import("../types.js").TileState} TileState */
/** @typedef {0 | 1 | 2} Seat a player, or 0 for moves that a puzzle starts with */
/**
 * @typedef {object} Mark
 * @property {"win" | "loss" | "hint"} kind
 * @property {string} text what a screen reader adds to the number, such as "wins"
 * @property {string} [badge] a few characters to show after the kind's sign
 */

/** Slightly bowed, as by a pen: "/" for the first seat and "\" for the second. */
const STROKES = ["M12 54Q50 46 88 50", "M17 85Q44 46 84 16", "M16 16Q56 46 83 85"];
const SIGNS = { win: "✓", loss: "✗", hint: "?" };

/** @param {Seat} seat */
export function stroke(seat) {
  const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  const path = svg("path", { d: STROKES[seat], pathLength: 1 });
  return svg("svg", { class: "stroke", ...frame }, path);
}

/**
 * What a screen reader adds to a tile's number.
 * @param {TileState} state
 * @param {string} by who crossed it out, if anybody is named
 */
function describe({ gone, poison }, by) {
  if (!gone) return poison ? phrase("tile-poison") : "";
  const { taken } = gone;
  return by ? phrase("tile-gone-by", { taken, by }) : phrase("tile-gone", { taken });
}

/**
 * @param {import("../types.js").Tile} place
 * @param {"picture" | "move" | "switch"} role
 */
export function createTile({ value, label }, role) {
  const playable = role !== "picture";
  const face = el("span", { class: "tile-face" }, label);
  const badge = el("span", { class: "tile-badge", hidden: true });
  const element = el(playable ? "button" : "span", { class: "tile" }, face, badge);
  set(element, { "data-value": value, "--length": label.length, type: playable && "button" });
  /** @type {SVGElement | null} */
  let drawn = null;
  let description = "";
  let painted = "";
  /** @type {Mark | undefined} */
  let marked;
  /** @type {HTMLElement | null} */
  let pointer = null;

  function name() {
    const pointed = pointer && phrase("tile-look-here");
    const words = [label, description, marked?.text, pointed].filter(Boolean).join(", ");
    if (playable) set(element, { "aria-label": words });
  }

  /**
   * @param {TileState} state
   * @param {Seat | null} seat who crossed it out
   * @param {string} by that player's name, as it follows "by"
   */
  function paint(state, seat, by) {
    const look = [state.poison, state.gone?.taken, seat, by].join();
    if (look === painted) return;
    painted = look;
    const changed = (element.dataset.seat ?? "null") !== String(seat);
    if (changed) {
      drawn?.remove();
      drawn = seat === null ? null : stroke(seat);
      if (drawn) element.prepend(drawn);
      element.classList.remove("falling");
    }
    set(element, {
      "data-seat": seat,
      "aria-disabled": role === "move" && seat !== null && "true",
    });
    set(element, { "aria-pressed": role === "switch" && String(seat === null) });
    element.classList.toggle("gone", seat !== null);
    element.classList.toggle("taken", state.gone?.taken === true);
    element.classList.toggle("poison", state.poison);
    set(element, { "data-avoid": state.poison && phrase("tile-avoid") });
    description = role === "switch" ? "" : describe(state, by);
    name();
  }

  /** @param {Mark | undefined} mark */
  function mark(mark) {
    if (mark === marked) return;
    marked = mark;
    set(element, { "data-mark": mark?.kind });
    fill(set(badge, { hidden: !mark }), mark && SIGNS[mark.kind] + (mark.badge ?? ""));
    name();
  }

  /** @param {boolean} on whether a caption speaks of this tile */
  function point(on) {
    if (on === (pointer !== null)) return;
    pointer?.remove();
    pointer = on ? element.appendChild(el("span", { class: "tile-pointer" })) : null;
    name();
  }

  return { element, value, label, paint, mark, point };
}
