// One number of the atlas, as a row of a table or as a picture of its board.

import { el, svg } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { inWords, phrase } from "../shell/words.js";
import { table } from "./parts.js";

/** @import { AtlasRow, Bar, Extent } from "./types.js" */

/**
 * @param {string} label
 * @param {AtlasRow[]} rows
 * @param {boolean} [byShape] whether each row stands for all the numbers of its shape
 */
export function atlasTable(label, rows, byShape = false) {
  const headings = [
    byShape ? phrase("atlas-least") : "N",
    phrase("atlas-shape"),
    phrase("atlas-moves"),
  ];
  return table(label, headings, [el("tbody", {}, rows.map(line))]);
}

/**
 * Every shape as a square, and then the numbers of those that are missing.
 * @param {Extent} extent
 */
export function gapsTable({ summary, solved, gaps }) {
  const squares = solved.map((isSolved) => el("i", { class: !isSolved && "missing" }));
  const lines = gaps.map(({ shape, numbers }) =>
    el("tr", {}, el("th", { scope: "row" }, shapeWords(shape)), el("td", {}, numbers.join(", "))),
  );
  const name = phrase("atlas-missing-numbers");
  const list = table(name, [phrase("atlas-shape"), name], [el("tbody", {}, lines)]);
  list.classList.add("gaps");
  return [
    el("div", { class: "coverage", "aria-hidden": "true" }, squares),
    el("p", { class: "extent" }, summary),
    gaps.length > 0 && list,
  ];
}

/**
 * A product that wraps between its factors, never inside one.
 * @param {string} product
 */
function breakable(product) {
  return product.split(/(?<=[·×])/).flatMap((factor) => [factor, el("wbr")]);
}

/**
 * In brackets, or "3 p²" would read as a product.
 * @param {string} pattern
 */
function inLetters(pattern) {
  return el("small", { class: "letters" }, pattern.includes(",") ? pattern : breakable(pattern));
}

/** @param {AtlasRow["shape"]} shape */
function shapeWords({ sides, pattern }) {
  return [...breakable(sides), inLetters(pattern)];
}

/** @param {AtlasRow} row */
function line(row) {
  const { n, name, factors, shape } = row;
  const play = el("a", { class: "chip", href: href({ n, moves: "" }) }, name);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, play, factors !== name && el("small", {}, breakable(factors))),
    el("td", {}, shapeWords(shape)),
    movesCell(row),
  );
}

/** @param {AtlasRow} row */
function movesCell({ winning_moves: moves, patterns }) {
  if (!moves) return el("td", {}, el("span", { class: "unsolved" }, phrase("atlas-unsolved")));
  return el("td", {}, el("b", {}, moves.join(", ")), inLetters(patterns.join(", ")));
}

/** @param {Bar} bar */
export function barDrawing({ columns, rows, bites }) {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row}H${columns}`);
  const down = Array.from({ length: columns + 1 }, (_, column) => `M${column} 0V${rows}`);
  const bitten = bites.map(([x, y]) =>
    svg("rect", { class: "bitten", x, width: columns - x, height: rows - y }),
  );
  const dots = bites.map(([x, y]) => svg("circle", { cx: x + 0.5, cy: rows - y - 0.5, r: 0.36 }));
  return svg(
    "svg",
    {
      class: "bar",
      viewBox: `-0.1 -0.1 ${columns + 0.2} ${rows + 0.2}`,
      "aria-hidden": "true",
      "--across": columns,
    },
    svg("rect", { class: "slab", width: columns, height: rows }),
    bitten,
    svg("rect", { class: "corner", y: rows - 1, width: 1, height: 1 }),
    svg("path", { d: [...across, ...down].join("") }),
    dots,
  );
}

/** @param {Bar} bar */
export function barPicture(bar) {
  const { columns, rows, bites, n } = bar;
  const places = bites.map(([x, y]) => phrase("atlas-place", { column: x + 1, row: y + 1 }));
  const words = el(
    "span",
    { class: "visually-hidden" },
    " ",
    phrase("atlas-bite", { places: inWords(places, "or") }),
  );
  const link = href({ page: "atlas", show: "pictures", rows, n });
  return el("li", {}, barDrawing(bar), el("a", { href: link }, `${columns}×${rows}`, words));
}
