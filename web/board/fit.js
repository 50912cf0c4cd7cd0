// Turns a diagram's cells into pixels for the room at hand.

/** @typedef {import("../types.js").Diagram} Diagram */
/** @typedef {{width: number, height: number}} Size */

/** Below these sizes a playable board scrolls instead of shrinking. */
const LEAST_CELL = { list: 42, grid: 30, lattice: 20 };
/** A board that has to scroll anyway may as well be easy to read. */
const SCROLLING_CELL = 42;
const SCROLL_BAR = 12;
const LARGEST_CELL_REM = 13;

/**
 * The proportions to ask a diagram for. A room too small for its tiles counts as taller than it
 * is, so that the board scrolls down and never sideways. The steps keep resizing from asking often.
 * @param {Size} room
 * @param {Diagram["view"]} view
 * @param {number} tileCount
 */
export function aspectOf(room, view, tileCount) {
  // A lattice cannot wrap.
  const needed = view === "lattice" ? 0 : (tileCount * 1.4 * LEAST_CELL.list ** 2) / room.width;
  const aspect = room.width / Math.max(room.height, needed);
  return 1.15 ** Math.round(Math.log(aspect) / Math.log(1.15));
}

/**
 * The size of a cell. It may be somewhat wider or narrower than the diagram suggests.
 * @param {Diagram} diagram
 * @param {Size} room
 * @param {boolean} mayScroll
 * @returns {Size}
 */
export function cellSize(diagram, room, mayScroll) {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const least = mayScroll ? LEAST_CELL[diagram.view] : 1;
  const leastWidth = Math.min(least, LEAST_CELL.grid) * diagram.cell_aspect * 0.9;
  const [across, down] = [room.width / diagram.columns, room.height / diagram.rows];
  if (mayScroll && (down < least || across < leastWidth)) {
    const width = SCROLLING_CELL * diagram.cell_aspect;
    const widest = across < leastWidth ? width : across - SCROLL_BAR / diagram.columns;
    const height = Math.min(SCROLLING_CELL, Math.max(least, widest / (diagram.cell_aspect * 0.9)));
    return { width: Math.min(width * 1.4, widest), height };
  }
  const squeezed = across / (diagram.cell_aspect * 0.9);
  const height = Math.min(down, Math.max(squeezed, least), LARGEST_CELL_REM * rem);
  const stretch = height < 4 * rem ? 1.4 : 1.1;
  return { width: Math.min(across, height * diagram.cell_aspect * stretch), height };
}

/**
 * Scrolls a large board to the first tile of a diagram. In a whole diagram that is 1.
 * @param {HTMLElement} room
 * @param {Diagram} diagram
 */
export function scrollToFirst(room, { tiles: [first], columns, rows }) {
  const [width, height] = [room.scrollWidth / columns, room.scrollHeight / rows];
  room.scrollTo(
    (first.column + 0.5) * width - room.clientWidth / 2,
    (first.row + 0.5) * height - room.clientHeight / 2,
  );
}
