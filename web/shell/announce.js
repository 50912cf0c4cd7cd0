import { el, inFront } from "./dom.js";

/** Recent lines stay, so that a quick reply does not cut off the move before it. */
const KEPT = 4;

/**
 * Speaks a sentence to screen readers.
 * @param {string} text
 */
export function announce(text) {
  const announcer = inFront("announcer");
  announcer.append(el("p", {}, text));
  if (announcer.childElementCount > KEPT) announcer.firstElementChild?.remove();
}
