// The table of conjectures, and what stands in its place until there is one.

import { button } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { visit } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { table } from "./parts.js";

/** @import { Conjecture, ConjectureRow, TableAction } from "./types.js" */

/**
 * @typedef {object} RowActions
 * @property {(claim: Conjecture) => unknown} check
 * @property {(action: TableAction) => unknown} remove
 */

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
 * @param {[string, ConjectureRow[]][]} groups each title with its rows
 * @param {Conjecture[]} waiting
 * @param {RowActions} actions
 */
export function ledger(groups, waiting, actions) {
  const bodies = groups.map(([title, members]) => {
    const head = title && el("tr", {}, el("th", { colspan: 3, scope: "rowgroup" }, title));
    return el(
      "tbody",
      {},
      head,
      members.map((row) => line(row, actions)),
    );
  });
  if (waiting.length > 0) bodies.push(el("tbody", {}, waiting.map(waitingLine)));
  const headings = ["N", phrase("conjectures-we-think"), phrase("conjectures-is-it-true")];
  return table(phrase("conjectures-ledger"), headings, bodies);
}

/**
 * @param {ConjectureRow} row
 * @param {RowActions} actions
 */
function line({ claim, patterns, finding }, { check, remove }) {
  const { n, take } = claim;
  const mark = finding !== "too_big" && icon(finding === "wins" ? "check" : "close");
  const result = finding
    ? el(
        "span",
        { class: "checked", "data-finding": finding },
        mark,
        phrase("conjectures-finding", { finding }),
      )
    : button(phrase("conjectures-check"), () => check(claim));
  const drop = button("", () => remove({ remove: claim }), { kind: "quiet", icon: "bin" });
  if (!finding) set(result, { "aria-label": phrase("conjectures-check-row", { take, n }) });
  set(drop, { "aria-label": phrase("conjectures-remove-row", { take, n }) });
  const play = el("a", { class: "chip", href: visit({ n, moves: "" }) }, n);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, play, patterns && el("small", {}, patterns[0])),
    el("td", {}, el("b", { class: "chip guess" }, take), patterns && el("small", {}, patterns[1])),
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
