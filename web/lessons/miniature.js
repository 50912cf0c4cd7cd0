// A position as a small picture: the numbers that are left, and the ghosts of those that are gone.

import { set, svg } from "../shell/dom.js";

/**
 * It is sized by the --cell of whatever holds it.
 * @param {import("./types.js").Miniature} layout
 * @param {string[]} left
 * @param {string} poison
 */
export function miniature({ columns, rows, cell_aspect: aspect, tiles, edges }, left, poison) {
  const present = new Set(left);
  const cells = tiles.flatMap(({ value, label, column, row }) => {
    const [x, y] = [column * aspect * 100, row * 100];
    const frame = { x: x + 4, y: y + 4, width: aspect * 100 - 8, height: 92, rx: 16 };
    if (!present.has(value)) return [svg("rect", { ...frame, class: "ghost" })];
    const size = Math.min(62, (aspect * 118) / label.length);
    const place = { x: x + aspect * 50, y: y + 50 + size * 0.35, "font-size": size };
    const kind = { class: value === poison && "poison" };
    return [svg("g", kind, svg("rect", frame), svg("text", place, label))];
  });
  /** @param {number} index */
  const middle = (index) =>
    `${(tiles[index].column + 0.5) * aspect * 100} ${tiles[index].row * 100 + 50}`;
  const lines = edges
    .filter((ends) => ends.every((index) => present.has(tiles[index].value)))
    .map(([lower, upper]) => svg("path", { d: `M${middle(lower)}L${middle(upper)}` }));
  const viewBox = `0 0 ${columns * aspect * 100} ${rows * 100}`;
  const picture = svg("svg", { class: "miniature", viewBox, "aria-hidden": "true" }, lines, cells);
  return set(picture, { "--across": columns * aspect });
}
