// Projector mode: everything larger, and a letter key for each control that has one.

import { announce } from "./announce.js";
import { button } from "./controls.js";
import { isTyping, set } from "./dom.js";
import { preference, setPreference } from "./preferences.js";

const root = document.documentElement;

/** @param {KeyboardEvent} event */
function pressByKey(event) {
  if (!root.classList.contains("projector")) return;
  if (event.key === "Escape" && event.target instanceof HTMLInputElement) event.target.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
  for (const control of document.querySelectorAll("[data-key]")) {
    if (!(control instanceof HTMLElement) || control.offsetParent === null) continue;
    if (control.dataset.key !== event.key.toLowerCase()) continue;
    event.preventDefault();
    control.click();
    return;
  }
}

/** The button that switches the mode, which is remembered on this device. */
export function projectorButton() {
  const control = button("Projector", flip, {
    kind: "quiet",
    icon: "projector",
    compact: true,
    key: "p",
  });
  /** @param {boolean} on */
  function apply(on) {
    root.classList.toggle("projector", on);
    set(control, { "aria-pressed": String(on) });
  }
  function flip() {
    const on = !root.classList.contains("projector");
    apply(on);
    setPreference("projector", on ? "on" : "off");
    if (on) announce("Projector mode. Type a number and press Enter to take it.");
  }
  apply(preference("projector") === "on");
  document.addEventListener("keydown", pressByKey);
  return control;
}
