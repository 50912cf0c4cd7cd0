// How far a student has got, as a picture. Whoever shows one also says it in words.

import { el } from "../shell/dom.js";

/**
 * A dot for each task, filled once it is done.
 * @param {boolean[]} done
 * @param {number} [here] the one to ring
 */
export function pips(done, here) {
  const dots = done.map((isDone, index) =>
    el("i", { "data-done": isDone, "data-here": index === here }),
  );
  return el("span", { class: "pips", "aria-hidden": "true" }, dots);
}

/** @param {number} part from 0 to 1 */
export function meter(part) {
  return el("span", { class: "meter", "aria-hidden": "true", "--part": part });
}
