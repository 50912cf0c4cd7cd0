// Mouse, touch and the arrow keys on a board, reduced to "point at this tile" and "pick this tile".

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Surface
 * @property {() => HTMLElement[]} tiles
 * @property {() => import("../types.js").Tile[]} places
 * @property {(index: number) => boolean} needsPreview whether a tap should first show the move
 * @property {(index: number | null, means: import("./moves.js").Means) => void} point
 * @property {(index: number) => unknown} pick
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

  /** @param {number} index the tile that a second tap, however quick, would take */
  function arm(index) {
    tapped = index;
    for (const [each, tile] of surface.tiles().entries()) {
      // The tile that loses the game takes no double tap.
      tile.toggleAttribute("data-repeats", each === index && !tile.classList.contains("poison"));
    }
  }

  field.addEventListener("pointerdown", (event) => {
    touching = event.pointerType !== "mouse";
  });
  field.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    const index = indexOf(event);
    surface.point(index < 0 ? null : index, "mouse");
  });
  field.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") surface.point(null, "mouse");
  });
  field.addEventListener("focusin", (event) => {
    const byKeyboard = event.target instanceof Element && event.target.matches(":focus-visible");
    if (byKeyboard && indexOf(event) >= 0) surface.point(indexOf(event), "keys");
  });
  field.addEventListener("focusout", ({ relatedTarget }) => {
    // A press on another tile must not put out the preview of that very tile.
    const staysOnBoard = relatedTarget instanceof Node && field.contains(relatedTarget);
    if (tapped < 0 && !staysOnBoard) surface.point(null, "keys");
  });
  field.addEventListener("click", (event) => {
    const index = indexOf(event);
    // A click from a key or a screen reader has no count, and needs no second tap.
    const firstTap = touching && event.detail > 0 && index !== tapped;
    const isMove = index >= 0 && surface.needsPreview(index);
    const previews = isMove && firstTap;
    arm(previews ? index : -1);
    // A move that is being made stays lit.
    if (previews || !isMove) surface.point(previews ? index : null, "touch");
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
  return () => arm(-1);
}
