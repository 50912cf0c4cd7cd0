// The numbers of the listing step: those that are written down, and a first list's pad.

import { ask, latestOnly } from "../shell/api.js";
import { enable } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/**
 * The list so far. A number that does not belong is marked where it stands.
 * @param {(value: string, index: number) => unknown} onRemove
 * @param {AbortSignal} signal
 */
export function listedNumbers(onRemove, signal) {
  const entries = el("ul", { class: "entries", "aria-label": phrase("listing-label") });
  const element = el("div", { class: "slate-scroller" }, entries);
  const nextSignal = latestOnly(signal);
  /** @type {string[]} */
  let drawn = [];

  /** @param {import("../types.js").Link} link */
  async function show({ n, list }) {
    if (drawn.join() === list.join()) return;
    const chips = list.map((number, index) => {
      const name = phrase("listing-remove", { number, fault: "none" });
      const chip = el("button", { class: "chip", "aria-label": name }, number);
      chip.classList.toggle("fresh", index >= drawn.length);
      return set(chip, { onclick: () => onRemove(number, index) });
    });
    const items = chips.map((chip) => el("li", {}, chip));
    fill(set(entries, { "--side": Math.sqrt(list.length || 1) }), items);
    if (list.length > drawn.length) element.scrollTop = element.scrollHeight;
    drawn = list;

    const request = { n: n ?? "1", list };
    const faults = await ask("/api/page/list-faults", request, { signal: nextSignal() });
    for (const [index, fault] of faults.entries()) {
      if (!fault) continue;
      const name = phrase("listing-remove", { number: list[index], fault });
      set(chips[index], { "data-fault": fault, "aria-label": name });
      chips[index].append(el("small", {}, phrase("listing-tap-to-remove")));
    }
  }
  return { element, show };
}

/**
 * A button for each number from 1 to `last`, so that a first list needs no typing.
 * @param {number} last at most 9
 * @param {(value: string) => unknown} onPick
 */
export function numberPad(last, onPick) {
  const keys = Array.from({ length: last }, (_, index) => {
    const value = String(index + 1);
    const key = el("button", { class: "chip", type: "button" }, value);
    function onclick() {
      if (key.hasAttribute("aria-disabled")) return;
      // At once, so that a double click lists the number only once.
      enable(key, false);
      return onPick(value);
    }
    return set(key, { onclick });
  });
  const group = { class: "first-pad", role: "group", "aria-label": phrase("guide-pad") };
  return {
    element: el("div", group, keys),
    /** @param {string[]} list */
    show(list) {
      for (const key of keys) enable(key, !list.includes(key.textContent ?? ""));
    },
    /**
     * Lets the keyboard's digits press the buttons.
     * @param {AbortSignal} signal
     */
    listen(signal) {
      /** @param {KeyboardEvent} event */
      function onKey({ key, ctrlKey, metaKey, altKey }) {
        if (!(ctrlKey || metaKey || altKey)) keys[Number(key) - 1]?.click();
      }
      document.addEventListener("keydown", onKey, { signal });
    },
  };
}
