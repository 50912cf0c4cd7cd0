// One number of the atlas, as a row of a table or as a picture of its board.

import { el, svg } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { inWords } from "../shell/words.js";

/** @import { AtlasRow, Bar } from "./types.js" */

/** @param {AtlasRow} row */
export function atlasLine({ n, name, factors, shape, winning_moves: moves, patterns }) {
  const play = el("a", { href: href({ n, moves: "" }) }, name);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, play, factors !== name && el("small", {}, factors)),
    el("td", {}, shape.sides, el("small", {}, shape.pattern)),
    el(
      "td",
      {},
      el("b", {}, moves?.join(", ") ?? "Not known"),
      el("small", {}, patterns.join(", ")),
    ),
  );
}

/** @param {Bar} bar */
export function barPicture({ columns, rows, bites, n }) {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row}H${columns}`);
  const down = Array.from({ length: columns + 1 }, (_, column) => `M${column} 0V${rows}`);
  const bitten = bites.map(([x, y]) =>
    svg("rect", { class: "bitten", x, width: columns - x, height: rows - y }),
  );
  const dots = bites.map(([x, y]) => svg("circle", { cx: x + 0.5, cy: rows - y - 0.5, r: 0.36 }));
  const drawing = svg(
    "svg",
    {
      viewBox: `-0.1 -0.1 ${columns + 0.2} ${rows + 0.2}`,
      "aria-hidden": "true",
      "--across": columns,
    },
    bitten,
    svg("rect", { class: "corner", y: rows - 1, width: 1, height: 1 }),
    svg("path", { d: [...across, ...down].join("") }),
    dots,
  );
  const places = bites.map(([x, y]) => `column ${x + 1} of row ${y + 1}`);
  const words = el("span", { class: "visually-hidden" }, `: take ${inWords(places, "or")}`);
  const link = href({ page: "atlas", show: "pictures", rows, n });
  const caption = el("a", { href: link }, `${columns}×${rows}`, words);
  return el("li", {}, drawing, caption);
}
