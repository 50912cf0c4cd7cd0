// A text to copy, by hand or with a button. It is always shown whole.

import { button, enable } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { MessageLine } from "../shell/message.js" */

/** Longer texts are nobody's to copy by hand, so they are set small. */
const LONGEST_LARGE = 120;

/**
 * Puts the text of an element on the clipboard, and says so.
 * @param {HTMLElement} box it is brought into sight if the text has to be selected
 * @param {MessageLine} status
 * @param {string} done what to say
 */
export async function copyFrom(box, status, done) {
  try {
    await navigator.clipboard.writeText(box.textContent ?? "");
    status.say(done, "good");
  } catch {
    // The clipboard is closed to pages served over plain HTTP, where the old way still works.
    box.hidden = false;
    getSelection()?.selectAllChildren(box);
    status.say(document.execCommand("copy") ? done : phrase("share-copy-by-hand"), "hint");
  }
}

/**
 * A link that wraps between its settings and between its moves, and not inside a word.
 * @param {string} link
 */
function breakable(link) {
  return link.split(/(?=[#&])|(?<=[,/])/).flatMap((piece) => [piece, el("wbr")]);
}

/**
 * @param {string} label
 * @param {string} copyLabel the button's name for screen readers
 * @param {string} key
 * @param {MessageLine} status
 */
export function copyable(label, copyLabel, key, status) {
  // A textarea cannot be told where its lines may break.
  const box = el("div", { class: "whole-text", role: "textbox", tabindex: 0 });
  set(box, { "aria-label": label, "aria-readonly": "true", translate: "no" });
  box.addEventListener("focus", () => getSelection()?.selectAllChildren(box));
  const copy = () => copyFrom(box, status, phrase("share-copied"));
  const control = set(button(phrase("button-copy"), copy, { key }), { "aria-label": copyLabel });
  return {
    element: el("div", { class: "copyable" }, el("b", {}, label), control, box),
    /**
     * @param {string} text
     * @param {string} placeholder
     */
    show(text, placeholder) {
      set(box, { "aria-placeholder": placeholder, "data-long": text.length > LONGEST_LARGE });
      fill(box, text !== "" && breakable(text));
      enable(control, text !== "");
    },
  };
}
