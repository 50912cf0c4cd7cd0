// What is drawn behind and below the tiles: a lattice's edges, a grid's layers, and the key.

import { el, svg } from "../shell/dom.js";

/** @typedef {import("../types.js").Diagram} Diagram */

/** From the side of a cell to its tile, as in board.css. */
const INSET = 0.06;
/** The number of line styles in board.css. */
const LINE_STYLES = 5;
const STEP_SIGNS = { right: "→", up: "↑" };

/**
 * Dashes help to tell three primes apart. Among the edges of more, they only blur.
 * @param {Diagram} diagram
 * @param {number} axis
 */
function lineStyle(diagram, axis) {
  return { "data-axis": axis % LINE_STYLES, "data-dashed": diagram.axes.length <= 3 };
}

/**
 * @param {Diagram} diagram
 * @returns {{element: HTMLElement, lines: SVGLineElement[]}} with one line for each edge
 */
export function scenery(diagram) {
  const lines = diagram.edges.map(({ lower, upper, axis }) => {
    const [from, to] = [diagram.tiles[lower], diagram.tiles[upper]];
    return svg("line", {
      ...lineStyle(diagram, axis),
      x1: from.column + 0.5,
      y1: from.row + INSET,
      x2: to.column + 0.5,
      y2: to.row + 1 - INSET,
    });
  });
  const layers = diagram.layers.map((layer) => {
    const place = {
      "--column": layer.column,
      "--row": layer.row,
      "--columns": layer.columns,
      "--rows": layer.rows,
      "--label-rows": layer.label_rows,
    };
    return el("div", { class: "board-layer", ...place }, layer.label);
  });
  const frame = { viewBox: `0 0 ${diagram.columns} ${diagram.rows}`, preserveAspectRatio: "none" };
  const edges = lines.length > 0 && svg("svg", { class: "board-edges", ...frame }, lines);
  const element = el("div", { class: "board-scenery", "aria-hidden": "true" }, edges, layers);
  return { element, lines };
}

/**
 * Says what a step in each direction multiplies by. Layers carry their own labels.
 * @param {Diagram} diagram
 */
export function key(diagram) {
  return diagram.axes.map(({ label, step }, axis) => {
    if (step === "layer") return null;
    if (step !== "edge") return el("span", {}, `${STEP_SIGNS[step]} ${label}`);
    const line = svg("line", { ...lineStyle(diagram, axis), x1: 1, y1: 4, x2: 27, y2: 4 });
    return el("span", {}, svg("svg", { viewBox: "0 0 28 8", "aria-hidden": "true" }, line), label);
  });
}
