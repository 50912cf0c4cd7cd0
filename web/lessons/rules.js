// Test a rule: the class builds a rule for the first move, and sees how far it gets.

import { ask, latestOnly } from "../shell/api.js";
import { button, enable, offer } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { openLesson } from "./lesson.js";
import { historyButtons, otherWork, refill, remarkLine, table, usualRuleNote } from "./parts.js";
import { ruleLines } from "./rule-lines.js";
import { keptRow, report } from "./rule-results.js";

/** @import { RuleTest } from "./types.js" */

/** @param {import("../shell/router.js").ScreenContext} context */
export async function mountRules(context) {
  const { root, signal } = context;
  const lesson = await openLesson(context, "/api/page/rule");
  const nextRun = latestOnly(signal);
  /** The report on the last test, which takes a while to make. @type {RuleTest | null} */
  let tested = null;

  const message = remarkLine();
  const steps = historyButtons(lesson.act, "b", "d");
  const rows = ruleLines(lesson.act, steps.elements[0]);
  const testIt = button(phrase("rules-test"), test, { kind: "primary", icon: "check", key: "t" });
  const add = button(phrase("rules-add"), addLine, { icon: "plus", key: "a", repeats: true });
  const result = el("section", {
    class: "card rule-result",
    "aria-label": phrase("rules-last-test"),
  });
  const keep = button(phrase("rules-keep"), () => lesson.act("keep_tested"), { key: "k" });
  const score = el("h2");
  const ledger = el("div", { class: "rule-ledger" });
  const putBack = button(phrase("rules-put-back"), () => lesson.act("put_back"), {
    kind: "quiet",
    icon: "undo",
    key: "u",
  });
  const drafts = otherWork(phrase("rules-drafts"));
  root.append(
    usualRuleNote(context, phrase("rules-mirrored")),
    el("div", { class: "rule-talk" }, message.element),
    el("div", { class: "row rule-tools" }, testIt, add, steps.elements),
    rows.element,
    result,
    el("div", { class: "row rule-score" }, score, putBack),
    ledger,
    drafts.element,
  );

  async function addLine() {
    if (await lesson.act("add_line")) rows.focus(0);
  }

  /** @param {string} rule */
  async function open(rule) {
    if (await lesson.act({ open: rule })) testIt.focus();
  }

  /** @param {string} rule */
  async function forget(rule) {
    if (await lesson.act({ forget: rule })) putBack.focus({ preventScroll: true });
  }

  async function test() {
    await lesson.act("test");
    await run();
    result.scrollIntoView({ block: "nearest" });
  }

  async function run() {
    const rule = lesson.view().tested;
    if (!rule || rule === tested?.rule) return;
    tested = null;
    drawReport();
    tested = await ask(
      "/api/page/test-rule",
      { rule },
      { signal: nextRun(), busy: phrase("rules-busy") },
    );
    drawReport();
  }

  function drawReport() {
    const { has_changed, can_keep } = lesson.view();
    offer(keep, can_keep);
    refill(set(result, { hidden: !tested }), tested && report(tested, has_changed, keep));
  }

  lesson.watch(({ view, remark }) => {
    message.draw(remark);
    rows.draw(view.lines);
    steps.draw(view);
    enable(add, view.can_add);
    drawReport();
    fill(score, view.to_beat);
    offer(putBack, view.can_put_back);
    drafts.draw(view.others);
    const kept = view.ranked.map((rule) => keptRow(rule, open, forget));
    const headings = [phrase("rules-score"), phrase("rules-rule")];
    refill(
      ledger,
      kept.length > 0 && table(phrase("rules-ledger"), headings, [el("tbody", {}, kept)]),
    );
  });
  // The builder is there to use while the link's rule is run.
  return run();
}
