// Listing divisors with no typing: a pad of numbers, each of which can be tapped to try it.

import { el, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {number} count the pad has the numbers from 1 to this
 * @param {(number: number) => unknown} onTap
 */
export function createTapPad(count, onTap) {
  const keys = Array.from({ length: count }, (_, index) => {
    const attributes = { type: "button", tabindex: index === 0 ? 0 : -1 };
    return el("button", { ...attributes, onclick: () => onTap(index + 1) }, index + 1);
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

  /** @param {(boolean | null)[]} known whether each number divides N, where that is known */
  function show(known) {
    for (const [index, divides] of known.entries()) {
      set(keys[index], {
        "data-divides": divides === null ? null : String(divides),
        "aria-label":
          divides === null ? null : phrase("taps-tried", { number: String(index + 1), divides }),
      });
    }
  }

  return { element, show };
}
