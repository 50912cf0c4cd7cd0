// The table of conjectures, and what stands in its place until there is one.

import { button } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { table } from "./parts.js";

/** @import { Conjecture, ConjectureRow } from "./types.js" */

/**
 * @typedef {object} RowActions
 * @property {(row: ConjectureRow) => unknown} check
 * @property {(rows: ConjectureRow[]) => unknown} remove
 */

/** @param {ConjectureRow} row */
export const isOpen = ({ finding }) => finding === null || finding === "too_big";

export function emptyTable() {
  const steps = [
    phrase("conjectures-step-play"),
    phrase("conjectures-step-write"),
    phrase("conjectures-step-check"),
  ];
  return el(
    "ol",
    { class: "how-to-guess" },
    steps.map((step) => el("li", {}, step)),
  );
}

/**
 * @param {ConjectureRow[]} rows
 * @param {Conjecture[]} waiting
 * @param {boolean} grouped
 * @param {RowActions} actions
 */
export function ledger(rows, waiting, grouped, actions) {
  const bodies = groups(rows, grouped).map(([title, members]) => {
    const head = title && el("tr", {}, el("th", { colspan: 3, scope: "rowgroup" }, title));
    return el(
      "tbody",
      {},
      head,
      members.map((row) => line(row, grouped, actions)),
    );
  });
  if (waiting.length > 0) bodies.push(el("tbody", {}, waiting.map(waitingLine)));
  const headings = ["N", phrase("conjectures-we-think"), phrase("conjectures-is-it-true")];
  return table(phrase("conjectures-ledger"), headings, bodies);
}

/**
 * @param {ConjectureRow[]} rows
 * @param {boolean} grouped
 * @returns {[string, ConjectureRow[]][]} each title with its rows
 */
function groups(rows, grouped) {
  /** @param {ConjectureRow} row */
  const titleOf = ({ shape: { sides, pattern } }) =>
    grouped ? phrase("conjectures-shape", { sides, pattern }) : "";
  const titles = [...new Set(rows.map(titleOf))];
  return titles.map((title) => [title, rows.filter((row) => titleOf(row) === title)]);
}

/**
 * @param {ConjectureRow} row
 * @param {boolean} grouped
 * @param {RowActions} actions
 */
function line(row, grouped, { check, remove }) {
  const { n, take, finding } = row;
  const mark = !isOpen(row) && icon(finding === "wins" ? "check" : "close");
  const result = finding
    ? el(
        "span",
        { class: "checked", "data-finding": finding },
        mark,
        phrase("conjectures-finding", { finding }),
      )
    : button(phrase("conjectures-check"), () => check(row));
  const drop = button("", () => remove([row]), { kind: "quiet", icon: "bin" });
  if (!finding) set(result, { "aria-label": phrase("conjectures-check-row", { take, n }) });
  set(drop, { "aria-label": phrase("conjectures-remove-row", { take, n }) });
  const play = el("a", { class: "chip", href: href({ n, moves: "" }) }, n);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, play, grouped && el("small", {}, row.factors)),
    el(
      "td",
      {},
      el("b", { class: "chip guess" }, take),
      grouped && el("small", {}, row.take_pattern),
    ),
    el("td", {}, el("div", { class: "ends" }, result, drop)),
  );
}

/** @param {Conjecture} row */
function waitingLine({ n, take }) {
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, n),
    el("td", {}, el("b", {}, take)),
    el("td", { class: "soft" }, phrase("conjectures-waiting")),
  );
}
