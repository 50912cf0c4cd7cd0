// What the Print screen keeps folded away: the pack's settings, and finding a pack by its footer.

import { disclosure, field, segmented, toggle } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { TypedOrder } from "./types.js" */

/**
 * It starts open if the link has set something in it, so that no setting acts unseen.
 * @param {TypedOrder} order
 * @param {(changes: Partial<TypedOrder>) => unknown} change
 * @param {HTMLElement} ownBoards says where the leader's own boards go
 */
export function settings(order, change, ownBoards) {
  /** @type {(name: "numbers" | "boards" | "seed", extras: import("../shell/dom.js").Attributes) => HTMLElement} */
  const box = (name, extras) =>
    el("input", {
      value: order[name],
      autocomplete: "off",
      oninput: ({ target }) => change({ [name]: target.value }),
      ...extras,
    });
  /** @type {{value: TypedOrder["paper"], label: string, key: string}[]} */
  const papers = [
    { value: "letter", label: phrase("print-letter"), key: "l" },
    { value: "a4", label: "A4", key: "m" },
  ];
  const paper = segmented(phrase("print-paper"), papers, order.paper, (paper) => change({ paper }));
  const numbers = box("numbers", { placeholder: phrase("print-numbers-placeholder") });
  const boards = box("boards", { placeholder: phrase("print-boards-placeholder") });
  const seed = box("seed", { inputmode: "numeric", size: 6 });
  const rule = phrase("print-mirrored");
  const folded = disclosure(
    phrase("print-more"),
    "v",
    el(
      "div",
      { class: "row" },
      field(phrase("print-paper"), paper.element),
      field(phrase("print-seed"), seed, "s"),
    ),
    el("p", { class: "soft" }, phrase("print-seed-meaning")),
    field(phrase("print-numbers"), numbers),
    field(phrase("print-boards"), boards),
    ownBoards,
    order.mirrored && toggle(rule, true, (mirrored) => change({ mirrored })),
  );
  folded.open = Boolean(order.numbers || order.boards || order.seed !== "1" || order.mirrored);
  return folded;
}

/**
 * @param {(footer: string) => unknown} find
 * @param {HTMLElement} message says why a footer was refused
 */
export function lostKey(find, message) {
  const input = el("input", { autocomplete: "off", autocapitalize: "off", "data-words": true });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    return find(input.value);
  }
  const submit = el("button", { class: "button" }, phrase("print-footer-find"));
  const form = el(
    "form",
    { class: "stack", onsubmit },
    field(phrase("print-footer"), input),
    submit,
  );
  return disclosure(phrase("print-lost"), "n", form, message);
}
