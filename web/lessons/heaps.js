// A position's parts as heaps of counters, whole or split into bundles.

import { el, fill } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { Heap, Heaps } from "./types.js" */

/** More counters than this are written as a number. */
const MOST_COUNTERS = 16;

/** @param {number} count */
export function counters(count) {
  if (count > MOST_COUNTERS) return count;
  return Array.from({ length: count }, () => el("i"));
}

/** @param {string} text */
function spoken(text) {
  return el("span", { class: "visually-hidden" }, text);
}

/** @param {Heap} heap */
function wholeCells({ nim_value }) {
  const pile = el("span", { class: "counters", "aria-hidden": "true" }, counters(nim_value ?? 0));
  const isDrawn = (nim_value ?? 0) <= MOST_COUNTERS;
  return [
    el("td", { class: "pile" }, isDrawn && pile, !isDrawn && spoken(phrase("heaps-too-many"))),
  ];
}

/**
 * @param {Heap} heap
 * @param {Heaps["bundles"]} columns
 */
function bundleCells({ bundles }, columns) {
  return columns.map(({ size, paired }) => {
    const frame = { class: "bundle", "aria-hidden": "true", "--across": Math.ceil(size / 2) };
    const has = bundles.includes(size);
    const cell = { class: !paired && "lone" };
    return el(
      "td",
      cell,
      has && el("span", frame, counters(size)),
      spoken(has ? phrase("heaps-one") : phrase("heaps-none")),
    );
  });
}

/** @param {Heaps["bundles"]} columns */
function balanceRow(columns) {
  const cells = columns.map(({ paired }) => {
    const sign = el("span", { "aria-hidden": "true" }, paired ? "✓" : "✗");
    return el(
      "td",
      { class: !paired && "lone" },
      sign,
      spoken(paired ? phrase("heaps-yes") : phrase("heaps-no")),
    );
  });
  return el("tr", {}, el("th", { scope: "row", colspan: 2 }, phrase("heaps-in-pairs")), cells);
}

export function heapsTable() {
  const table = el("table");
  const element = el(
    "section",
    { class: "heaps", "aria-label": phrase("heaps-table"), tabindex: 0 },
    table,
  );
  /**
   * @param {Heaps} heaps
   * @param {boolean} bundled
   */
  function draw({ parts, bundles, are_heaps }, bundled) {
    const measure = are_heaps ? phrase("heaps-heap") : phrase("heaps-nim-value");
    const columns = bundled ? bundles : [];
    const names =
      columns.length > 0
        ? columns.map(({ size }) => phrase("heaps-bundles-of", { size }))
        : [spoken(phrase("heaps-counters"))];
    const head = [phrase("heaps-tiles"), measure, ...names].map((name) =>
      el("th", { scope: "col" }, name),
    );
    const rows = parts.map((heap) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, heap.numbers),
        el("td", { class: "size" }, heap.nim_value ?? "?"),
        columns.length > 0 ? bundleCells(heap, columns) : wholeCells(heap),
      ),
    );
    table.hidden = parts.length === 0;
    fill(
      table,
      el("thead", {}, el("tr", {}, head)),
      el("tbody", {}, rows),
      columns.length > 0 && el("tfoot", {}, balanceRow(columns)),
    );
  }
  return { element, draw };
}
