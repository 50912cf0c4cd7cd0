import { button } from "./controls.js";
import { el, fill, part, svg } from "./dom.js";
import { projectorButton } from "./projector.js";

function logo() {
  /** @type {(x: number, y: number, colour: string) => SVGElement} */
  const square = (x, y, colour) =>
    svg("rect", { x, y, width: 14, height: 14, rx: 4, fill: colour });
  const pen = { stroke: "var(--player-1)", "stroke-width": 4, "stroke-linecap": "round" };
  return svg(
    "svg",
    { viewBox: "0 0 32 32", "aria-hidden": "true" },
    square(1, 1, "#e9b44c"),
    square(17, 17, "#e9b44c"),
    square(1, 17, "var(--poison)"),
    svg("path", { d: "M19 13 29 3", ...pen }),
  );
}

export function drawMasthead() {
  fill(
    part("masthead"),
    el("a", { class: "brand", href: "#" }, logo(), "Divisor nim"),
    el(
      "nav",
      { "aria-label": "Main" },
      button("Explore", "#page=explore", { kind: "quiet", icon: "explore", compact: true }),
      button("Print", "#page=print", { kind: "quiet", icon: "print", compact: true }),
      projectorButton(),
    ),
  );
}
