// What a test of a rule found, and the rules that are kept.

import { button } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { visit } from "../shell/router.js";
import { phrase } from "../shell/words.js";

/** @import { RankedRule, RuleTest } from "./types.js" */

/**
 * @param {RuleTest} tested
 * @param {boolean} hasChanged whether the rule has changed since
 * @param {HTMLElement} keep
 */
export function report({ headline, cause, overall, lines, failure }, hasChanged, keep) {
  /** @param {string | number} moves */
  const game = (moves) =>
    visit({ n: failure?.n, moves, opponent: "perfect", first: null, rule: null });
  return [
    el("h2", {}, headline),
    hasChanged && el("p", { class: "soft" }, phrase("rules-changed")),
    el("p", {}, cause),
    el(
      "div",
      { class: "row" },
      failure &&
        button(phrase("rules-play", { n: String(failure.n) }), game(""), {
          kind: "primary",
          key: "g",
        }),
      failure?.taken &&
        button(phrase("rules-try", { take: String(failure.taken) }), game(failure.taken), {
          key: "y",
        }),
      keep,
    ),
    el("p", {}, overall),
    el(
      "ol",
      { class: "soft" },
      lines.map((line) => el("li", {}, line)),
    ),
  ];
}

/**
 * @param {RankedRule} ranked
 * @param {(rule: string) => unknown} open
 * @param {(rule: string) => unknown} forget
 */
export function keptRow({ rule, sentences, score }, open, forget) {
  const text = sentences.join(" ");
  const opener = set(
    button(phrase("rules-open"), () => open(rule)),
    { "aria-label": phrase("rules-open-rule", { text }) },
  );
  const drop = button("", () => forget(rule), { kind: "quiet", icon: "bin" });
  set(drop, { "aria-label": phrase("rules-remove-rule", { text }) });
  const words = el(
    "div",
    {},
    sentences.map((sentence) => el("div", {}, sentence)),
  );
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, score ?? phrase("rules-no-score")),
    el(
      "td",
      {},
      el("div", { class: "kept-rule" }, words, el("div", { class: "row" }, opener, drop)),
    ),
  );
}
