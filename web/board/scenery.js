// What is drawn behind and below the tiles: a lattice's edges, a grid's layers, and the key.

import { el, svg } from "../shell/dom.js";

/** @import { Diagram, Edge } from "../types.js" */

/** An edge ends this far inside a cell, which is under the tile even at its round corners. */
const INSET = 0.13;
/** The number of primes' colours in board.css. */
const COLOURS = 6;
/** The turn of the key's arrow, in degrees anticlockwise from the right. */
const ANGLES = { right: 0, up: 90 };

/**
 * @param {Diagram} diagram
 * @param {Edge} edge
 */
function ends({ tiles }, { lower, upper, start }) {
  const [x, y] = start.map((share) => INSET + share * (1 - 2 * INSET));
  return {
    x1: tiles[lower].column + x,
    y1: tiles[lower].row + y,
    x2: tiles[upper].column + 1 - x,
    y2: tiles[upper].row + 1 - y,
  };
}

/**
 * @param {Diagram} diagram
 * @returns {{element: HTMLElement, edges: Edge[], lines: SVGLineElement[]}} with one line for each edge
 */
export function scenery(diagram) {
  const hasPrimes = diagram.axes.length > 0;
  const lines = diagram.edges.map((edge) =>
    svg("line", { "data-prime": hasPrimes && edge.axis % COLOURS, ...ends(diagram, edge) }),
  );
  const layers = diagram.layers.map((layer) => {
    const place = {
      "--column": layer.column,
      "--row": layer.row,
      "--columns": layer.columns,
      "--rows": layer.rows,
      "--label-rows": layer.label_rows,
    };
    return el("div", { class: "board-layer", ...place }, el("span", {}, layer.label));
  });
  const frame = { viewBox: `0 0 ${diagram.columns} ${diagram.rows}`, preserveAspectRatio: "none" };
  const drawing = lines.length > 0 && svg("svg", { class: "board-edges", ...frame }, lines);
  const element = el("div", { class: "board-scenery", "aria-hidden": "true" }, drawing, layers);
  return { element, edges: diagram.edges, lines };
}

/**
 * The direction in which a prime's edges leave 1.
 * @param {Diagram} diagram
 * @param {number} axis
 */
function angleOf(diagram, axis) {
  const edge = diagram.edges.find((each) => each.axis === axis);
  if (!edge) return ANGLES.up;
  const { x1, y1, x2, y2 } = ends(diagram, edge);
  return (Math.atan2(y1 - y2, (x2 - x1) * diagram.cell_aspect) * 180) / Math.PI;
}

/**
 * Says what a step in each direction multiplies by. Layers carry their own labels.
 * @param {Diagram} diagram
 */
export function key(diagram) {
  return diagram.axes.map(({ label, step }, axis) => {
    if (step === "layer") return null;
    const angle = step === "edge" ? angleOf(diagram, axis) : ANGLES[step];
    const path = svg("path", { d: "M-9 0H9M3-6l6 6-6 6", transform: `rotate(${-angle})` });
    const arrow = svg("svg", { viewBox: "-12 -12 24 24", "aria-hidden": "true" }, path);
    return el("span", { "data-prime": step === "edge" && axis % COLOURS }, arrow, label);
  });
}
