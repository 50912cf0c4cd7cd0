// A dialog over the screen. The browser makes everything behind it deaf and mute.

import { el, inFront, part } from "./dom.js";

/**
 * Shows a dialog until it is closed. It gets a place of its own for notices and announcements,
 * since those of the page can be neither pressed nor heard from behind it.
 * @param {HTMLDialogElement} dialog
 */
export function showDialog(dialog) {
  const notices = el("div", { "data-part": "notices" });
  const live = { "data-part": "announcer", class: "visually-hidden", "aria-live": "polite" };
  dialog.append(notices, el("div", live));
  dialog.addEventListener("close", () => {
    dialog.remove();
    inFront("notices").append(...notices.children);
  });
  // The last dialog in the document is then the one in front.
  part("screen").append(dialog);
  dialog.showModal();
}
