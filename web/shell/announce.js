import { el, inFront } from "./dom.js";

/** A move and its reply take up to five lines, and the reply must not cut off the move. */
const KEPT = 5;

/**
 * Speaks a sentence to screen readers.
 * @param {string} text
 */
export function announce(text) {
  const announcer = inFront("announcer");
  announcer.append(el("p", {}, text));
  if (announcer.childElementCount > KEPT) announcer.firstElementChild?.remove();
}
