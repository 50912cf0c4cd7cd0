// Keys that work anywhere on a screen.

import { isTyping } from "./dom.js";

/**
 * The Latin letter of a key, in lower case. On a layout without one, such as Russian, it is the
 * letter printed beside the key's own.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{L}$/u.test(key) ? (code.match(/^Key([A-Z])$/)?.[1].toLowerCase() ?? "") : "";
}

/**
 * Lets the left and right arrows, and a presenter's clicker, press two controls.
 * @param {HTMLElement} back
 * @param {HTMLElement} next
 * @param {AbortSignal} signal
 */
export function turnByKeys(back, next, signal) {
  /** @type {Record<string, HTMLElement | undefined>} */
  const controls = { ArrowLeft: back, PageUp: back, ArrowRight: next, PageDown: next };
  // Run the week takes a clicker's keys first, and looks for these.
  back.dataset.turns = "PageUp";
  next.dataset.turns = "PageDown";
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const control = controls[event.key];
    if (!control || event.altKey || event.metaKey || event.ctrlKey) return;
    if (event.defaultPrevented || isTyping(event)) return;
    event.preventDefault();
    control.click();
  }
  document.addEventListener("keydown", onKey, { signal });
}

/**
 * Sends what is typed or pasted anywhere on the screen into a box. A slip goes in too, so that it
 * is refused with the rest: "-4" must not become 4.
 * @param {HTMLInputElement} box
 * @param {AbortSignal} signal
 */
export function catchTyping(box, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    const starts = isCommand ? letterOf(event) === "v" : /^\S$/u.test(event.key);
    if (starts && !event.defaultPrevented && !isTyping(event)) box.focus({ preventScroll: true });
  }
  document.addEventListener("keydown", onKey, { signal });
}
