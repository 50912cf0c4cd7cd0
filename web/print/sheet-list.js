// A week's sheets, each with a box to tick.

import { button, relabel } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { SheetEntry } from "./types.js" */

/** @param {(only: string | null) => void} choose takes the ticked letters, or null for all */
export function sheetList(choose) {
  const list = el("div", { class: "sheets", role: "group", "aria-label": phrase("print-sheets") });
  const boxes = () => [...list.querySelectorAll("input")];
  const allTicked = () => boxes().every((box) => box.checked);
  const every = button("", () => choose(allTicked() ? "" : null), { kind: "quiet", key: "y" });
  list.addEventListener("change", () => {
    const letters = boxes().flatMap((box) => (box.checked ? [box.value] : []));
    choose(allTicked() ? null : letters.join(""));
  });
  /** @type {SheetEntry[] | undefined} */
  let listed;

  /**
   * @param {SheetEntry[]} sheets
   * @param {string | null} only
   */
  function draw(sheets, only) {
    // The boxes of one week stay, so that a tick does not cost the keyboard its place.
    if (sheets !== listed) fill(list, sheets.map(row));
    listed = sheets;
    for (const box of boxes()) box.checked = only?.includes(box.value) ?? true;
    relabel(every, only === null ? phrase("print-untick") : phrase("print-tick"));
  }
  return { element: el("div", {}, list, every), draw };
}

/**
 * In projector mode its letter ticks it, except that E is taken by Explore.
 * @param {SheetEntry} sheet
 */
function row({ letter, title, about }) {
  return el(
    "label",
    { "data-key": letter === "E" ? "i" : letter.toLowerCase() },
    el("input", { type: "checkbox", value: letter }),
    el("span", {}, el("b", {}, `${letter}. ${title}`), " ", el("span", { class: "soft" }, about)),
  );
}
