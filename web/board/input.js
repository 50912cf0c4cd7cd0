// Mouse, touch and keyboard on a board, reduced to "point at this tile" and "pick this tile".

import { isTyping } from "../shell/dom.js";

/** A pause this long starts a new typed number. */
const TYPING_PAUSE_MS = 1500;
/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Surface
 * @property {() => HTMLElement[]} tiles
 * @property {() => import("../types.js").Tile[]} places
 * @property {(index: number) => boolean} needsPreview whether a tap should first show the move
 * @property {(index: number | null, byTouch: boolean) => void} point
 * @property {(index: number) => void} pick
 */

/**
 * The tile that lies most nearly in a direction, or -1.
 * @param {import("../types.js").Tile[]} places
 * @param {number} from
 * @param {[number, number]} direction
 */
function neighbour(places, from, [right, down]) {
  const costs = places.map((place) => {
    const [x, y] = [place.column - places[from].column, place.row - places[from].row];
    const ahead = x * right + y * down;
    const aside = Math.abs(x * down + y * right);
    return ahead > 0.01 ? ahead + 3 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

/**
 * @param {HTMLElement} field the element that holds the tiles
 * @param {Surface} surface
 * @returns {() => void} forgets a first tap, for when the position changes
 */
export function listen(field, surface) {
  let touching = false;
  let tapped = -1;
  /** @param {Event} event */
  const indexOf = ({ target }) =>
    surface.tiles().findIndex((tile) => target instanceof Node && tile.contains(target));

  field.addEventListener("pointerdown", (event) => {
    touching = event.pointerType !== "mouse";
  });
  field.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    const index = indexOf(event);
    surface.point(index < 0 ? null : index, false);
  });
  field.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") surface.point(null, false);
  });
  field.addEventListener("focusin", (event) => {
    const byKeyboard = event.target instanceof Element && event.target.matches(":focus-visible");
    if (byKeyboard && indexOf(event) >= 0) surface.point(indexOf(event), false);
  });
  field.addEventListener("focusout", () => {
    if (tapped < 0) surface.point(null, false);
  });
  field.addEventListener("click", (event) => {
    const index = indexOf(event);
    // A click from a key or a screen reader has no count, and needs no second tap.
    const firstTap = touching && event.detail > 0 && index !== tapped;
    const previews = index >= 0 && firstTap && surface.needsPreview(index);
    tapped = previews ? index : -1;
    surface.point(previews ? index : null, previews);
    if (index >= 0 && !previews) surface.pick(index);
  });
  field.addEventListener("keydown", (event) => {
    const [index, direction, tiles] = [indexOf(event), DIRECTIONS[event.key], surface.tiles()];
    if (index < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    if (direction) tiles[neighbour(surface.places(), index, direction)]?.focus();
    else if (event.key === "Home") tiles[0].focus();
    else if (event.key === "End") tiles.at(-1)?.focus();
    else return;
    event.preventDefault();
  });
  return () => {
    tapped = -1;
  };
}

/**
 * Lets a number be typed anywhere on the screen to move the focus to its tile.
 * @param {Surface} surface
 * @param {(typed: string) => void} onMissing called on Enter, when no tile has that number
 * @param {AbortSignal} signal
 */
export function listenForNumbers(surface, onMissing, signal) {
  let typed = "";
  let lastKey = 0;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const values = surface.places().map((place) => place.value);
    if (/^\d$/.test(event.key)) {
      typed = (event.timeStamp - lastKey < TYPING_PAUSE_MS ? typed : "") + event.key;
      lastKey = event.timeStamp;
      const index = values.indexOf(typed);
      surface.tiles()[index]?.focus();
      surface.point(index < 0 ? null : index, false);
    } else if (event.key !== "Shift") {
      // Typing 15 on 12 passes through 1, which Enter must not take.
      if (["Enter", " "].includes(event.key) && typed && !values.includes(typed)) {
        event.preventDefault();
        onMissing(typed);
      }
      typed = "";
    }
  }
  document.addEventListener("keydown", onKey, { signal });
}
