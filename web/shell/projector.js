// Projector mode: everything larger, and a letter key for each control that has one.

import { announce } from "./announce.js";
import { button } from "./controls.js";
import { frontDialog, set } from "./dom.js";
import { letterOf } from "./keys.js";
import { preference, setPreference } from "./preferences.js";
import { phrase } from "./words.js";

const root = document.documentElement;

/**
 * Whether a letter belongs in the box that has the focus. No number starts with one, and a menu
 * has its arrow keys.
 * @param {EventTarget | null} box
 */
function takesLetters(box) {
  if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) return false;
  if (box.readOnly || box.type === "checkbox" || box.type === "radio") return false;
  const isReplaced = box.selectionStart === 0 && box.selectionEnd === box.value.length;
  return box.hasAttribute("data-words") || !isReplaced;
}

/** @param {KeyboardEvent} event */
function pressByKey(event) {
  const { target } = event;
  if (!root.classList.contains("projector")) return;
  if (event.key === "Escape" && target instanceof HTMLInputElement) {
    // In a dialog, the first Escape leaves the box and the second closes the dialog.
    if (takesLetters(target)) event.preventDefault();
    target.blur();
  }
  const letter = letterOf(event);
  if (!letter || event.ctrlKey || event.metaKey || event.altKey || takesLetters(target)) return;
  const scope = frontDialog() ?? document;
  const control = [...scope.querySelectorAll(`[data-key="${letter}"]`)].find(
    (each) =>
      each.getClientRects().length > 0 &&
      !each.closest("[inert], details:not([open]) > :not(summary)"),
  );
  // A letter that presses nothing must not start a number either.
  event.preventDefault();
  if (!(control instanceof HTMLElement)) return;
  if (event.repeat) return;
  // Closing a disclosure would otherwise take the focus away with its contents.
  if (control.matches("summary")) control.focus();
  control.click();
}

/** The button that switches the mode, which is remembered on this device. */
export function projectorButton() {
  const control = button("", flip, {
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
    if (on) announce(phrase("projector-on"));
  }
  apply(preference("projector") === "on");
  document.addEventListener("keydown", pressByKey);
  return control;
}
