// A text to copy, by hand or with a button. It is always shown whole.

import { button, enable, field } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** Longer texts are nobody's to copy by hand, so they are set small. */
const LONGEST_LARGE = 120;

/**
 * @param {string} label
 * @param {string} copyLabel the button's name for screen readers
 * @param {string} key
 * @param {import("../shell/message.js").MessageLine} status
 */
export function copyable(label, copyLabel, key, status) {
  const box = el("textarea", { readonly: true, rows: 1, "aria-label": label });
  box.addEventListener("focus", () => box.select());
  // The frame holds a hidden copy of the text, which gives the box its height.
  const frame = el("div", { class: "whole-text" }, box);

  async function copy() {
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      status.say(phrase("share-copied"), "good");
    } catch {
      // The clipboard is closed to pages served over plain HTTP, where the old way still works.
      const copied = document.execCommand("copy");
      status.say(copied ? phrase("share-copied") : phrase("share-copy-by-hand"), "hint");
    }
  }
  const control = button(phrase("button-copy"), copy, { key });
  set(control, { "aria-label": copyLabel });
  return {
    element: el("div", { class: "copyable" }, field(label, frame), control),
    /**
     * @param {string} text
     * @param {string} placeholder
     */
    show(text, placeholder) {
      set(box, { placeholder }).value = text;
      set(frame, { "data-text": text || placeholder, "data-long": text.length > LONGEST_LARGE });
      enable(control, text !== "");
    },
  };
}
