import { button } from "./controls.js";
import { el, fill, part, set, svg } from "./dom.js";
import { projectorButton } from "./projector.js";
import { href } from "./router.js";

function logo() {
  /** @type {(x: number, y: number, colour: string) => SVGElement} */
  const square = (x, y, colour) =>
    svg("rect", { x, y, width: 14, height: 14, rx: 4, fill: colour });
  const pen = { stroke: "var(--player-1)", "stroke-width": 4, "stroke-linecap": "round" };
  return svg(
    "svg",
    { viewBox: "0 0 32 32", "aria-hidden": "true" },
    square(1, 1, "var(--medal)"),
    square(17, 17, "var(--medal)"),
    square(1, 17, "var(--poison)"),
    svg("path", { d: "M19 13 29 3", ...pen }),
  );
}

/** Draws the masthead, and gives the function that points its links at the settings in force. */
export function drawMasthead() {
  const brand = el("a", { class: "brand", href: "#", "data-key": "j" }, logo(), "Divisor nim");
  const quiet = /** @type {const} */ ({ kind: "quiet", compact: true });
  const explore = button("Explore", "#page=explore", { ...quiet, icon: "explore", key: "e" });
  const print = button("Print", "#page=print", { ...quiet, icon: "print", key: "z" });
  const nav = el("nav", { "aria-label": "Main" }, explore, print, projectorButton());
  fill(part("masthead"), brand, nav);
  return () => {
    set(brand, { href: href({}) });
    set(explore, { href: href({ page: "explore" }) });
    set(print, { href: href({ page: "print" }) });
  };
}
