// A week's sheets, each with a box to tick and the copies to make. The extras are folded away.

import { disclosure } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { Contents, SheetEntry } from "./types.js" */

/**
 * @param {SheetEntry} sheet
 * @param {number} students
 */
export function copiesOf({ copies: { serves } }, students) {
  return serves === null ? 1 : Math.ceil(students / serves);
}

/**
 * What to ask of the printer, since a pack has each page once: "2 copies of page 1, ...".
 * @param {number[]} copies of each page, in order
 */
export function printRuns(copies) {
  const starts = [...copies.keys()].filter((at) => copies[at] !== copies[at - 1]);
  const runs = starts.map((at, run) => {
    const [first, last] = [at + 1, starts[run + 1] ?? copies.length];
    const times = phrase("print-copies", { count: copies[at] });
    return phrase("print-run", { copies: times, first, last, single: first === last });
  });
  return runs.join(", ");
}

/** @param {(letters: string) => void} choose takes the ticked letters */
export function sheetList(choose) {
  const element = el("div", {
    class: "sheets",
    role: "group",
    "aria-label": phrase("print-sheets"),
  });
  element.addEventListener("change", () => {
    const letters = rows.flatMap(({ box }) => (box.checked ? [box.value] : []));
    choose(letters.sort().join(""));
  });
  /** @type {ReturnType<typeof row>[]} */
  let rows = [];
  /** @type {Contents | undefined} */
  let listed;

  /**
   * @param {Contents} contents
   * @param {string} ticked
   */
  function list(contents, ticked) {
    const [core, extras] = [contents.core.map(row), contents.extras.map(row)];
    const labels = extras.map(({ label }) => label);
    const folded = disclosure(phrase("print-extras"), "y", labels);
    folded.open = contents.extras.some(({ letter }) => ticked.includes(letter));
    fill(element, ...core.map(({ label }) => label), folded);
    [rows, listed] = [[...core, ...extras], contents];
  }

  /**
   * @param {Contents} contents
   * @param {string} ticked
   * @param {number | null} students
   */
  function draw(contents, ticked, students) {
    // The boxes of one week stay, so that a tick does not cost the keyboard its place.
    if (contents !== listed) list(contents, ticked);
    for (const { sheet, box, copies } of rows) {
      box.checked = ticked.includes(sheet.letter);
      const count = box.checked && students !== null && copiesOf(sheet, students);
      fill(copies, count && phrase("print-copies", { count }));
    }
  }
  return { element, draw };
}

/**
 * In projector mode its letter ticks it. E and P are taken, by Explore and Projector.
 * @param {SheetEntry} sheet
 */
function row(sheet) {
  const { letter, title, about } = sheet;
  const box = el("input", { type: "checkbox", value: letter });
  const copies = el("span", { class: "copies" });
  const label = el(
    "label",
    { "data-key": letter === "E" ? "i" : letter !== "P" && letter.toLowerCase() },
    box,
    el("span", {}, el("b", {}, `${letter}. ${title}`), " ", el("span", { class: "soft" }, about)),
    " ",
    copies,
  );
  return { sheet, box, copies, label };
}
