// Listing divisors with no typing: a pad of numbers, each of which can be tapped to try it.

import { el, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { Tap } from "./types.js" */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {Tap[]} taps the answer of /api/page/taps
 * @param {(tap: Tap) => unknown} onTap its step has the divisors found, and a sentence
 */
export function createTapPad(taps, onTap) {
  const keys = taps.map((tap, index) => {
    const attributes = { type: "button", tabindex: index === 0 ? 0 : -1 };
    return el("button", { ...attributes, onclick: () => onTap(tap) }, tap.number);
  });
  const group = { class: "tap-pad", role: "group", "aria-label": phrase("taps-pad") };
  const element = el("div", group, keys);

  // Tab stops once, and the arrow keys do the rest.
  element.addEventListener("focusin", ({ target }) => {
    for (const key of keys) key.tabIndex = key === target ? 0 : -1;
  });
  element.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const across = keys.filter((key) => key.offsetTop === keys[0].offsetTop).length;
    const isSideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
    const at = keys.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    keys[at + step * (isSideways ? 1 : across)]?.focus();
  });

  /**
   * Marks the numbers that are known about. The others show nothing.
   * @param {number[]} known those that were tried, or found as partners
   */
  function show(known) {
    for (const [index, { number, step }] of taps.entries()) {
      const divides = known.includes(number) ? step.found.length > 0 : null;
      set(keys[index], {
        "data-divides": divides === null ? null : String(divides),
        "aria-label":
          divides === null ? null : phrase("taps-tried", { number: String(number), divides }),
      });
    }
  }

  return { element, show };
}
