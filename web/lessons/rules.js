// Test a rule: the class builds a rule for the first move, and sees how far it gets.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, enable, offer } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { warn } from "../shell/notices.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { refill, remarkLine, table, usualRuleNote } from "./parts.js";
import { ruleLines } from "./rule-lines.js";
import { keptRow, report, scoreToBeat } from "./rule-results.js";
import { onSavedElsewhere, saved } from "./saved.js";

/** @import { ScreenContext } from "../shell/router.js" */
/** @import { Remark } from "./parts.js" */
/** @import { Change, Kept, RankedRule, RuleBuilder, RuleLine, RuleTest } from "./types.js" */

/**
 * @typedef {object} State
 * @property {RuleLine[]} lines the rule being built
 * @property {string | null} before the rule as it was until a line was removed or another opened
 * @property {RuleTest | null} tested the last test, which stays while the rule is changed
 * @property {Kept} kept
 * @property {RankedRule[]} ranked
 * @property {Remark} remark
 */

const invitation = () => ({ text: phrase("rules-invitation") });

/** @param {RuleLine[]} lines */
const written = (lines) => lines.map(({ when, take }) => `${when}:${take}`).join(",");

/**
 * @param {ScreenContext} context
 * @param {Kept} kept
 */
export async function mountRules(context, kept) {
  const { params, signal } = context;
  const rule = params.get("draft") ?? params.get("test");
  const built = await ask("/api/page/rule", { rule, kept: kept.rules }, { signal });
  if (built.problem) warn(built.problem);
  return mountBuilder(context, built, {
    lines: built.lines,
    before: params.get("before"),
    tested: null,
    kept,
    ranked: built.ranked,
    remark: invitation(),
  });
}

/**
 * @param {string} rule
 * @param {Kept} kept
 * @param {AbortSignal} signal
 */
function run(rule, kept, signal) {
  return ask(
    "/api/page/test-rule",
    { rule, kept: kept.rules },
    { signal, busy: phrase("rules-busy") },
  );
}

/**
 * @param {ScreenContext} context
 * @param {RuleBuilder} menus
 * @param {State} first
 */
function mountBuilder(context, menus, first) {
  const { root, params, signal, setParams } = context;
  const state = screenState(first, draw);
  const [nextEdit, nextTest] = [latestOnly(signal), latestOnly(signal)];

  const message = remarkLine();
  const rows = ruleLines(menus, { change, raise, remove });
  const testIt = button(phrase("rules-test"), test, { kind: "primary", icon: "check", key: "t" });
  const add = button(phrase("rules-add"), addLine, { icon: "plus", key: "a", repeats: true });
  const back = button(phrase("rules-before"), goBack, {
    kind: "quiet",
    icon: "undo",
    compact: true,
    key: "b",
  });
  const result = el("section", {
    class: "card rule-result",
    "aria-label": phrase("rules-last-test"),
  });
  const keep = button(phrase("rules-keep"), keepTested, { key: "k" });
  const score = el("h2");
  const ledger = el("div", { class: "rule-ledger" });
  const putBack = button(
    phrase("rules-put-back"),
    () => save("put_back_rules", phrase("rules-back")),
    {
      kind: "quiet",
      icon: "undo",
      key: "u",
    },
  );
  root.append(
    usualRuleNote(context, phrase("rules-mirrored")),
    el("div", { class: "rule-talk" }, message.element),
    el("div", { class: "row rule-tools" }, testIt, add, back),
    rows.element,
    result,
    el("div", { class: "row rule-score" }, score, putBack),
    ledger,
  );

  /** @param {State} now */
  function draw({ lines, before, tested, kept, ranked, remark }) {
    const draft = written(lines);
    const test = tested?.rule ?? params.get("test");
    setParams({ test, draft: draft === test ? null : draft, before });
    message.draw(remark);
    rows.draw(lines);
    enable(add, lines.length < menus.most_lines);
    enable(back, before !== null);
    offer(keep, tested && !kept.rules.includes(tested.rule));
    refill(set(result, { hidden: !tested }), tested && report(tested, draft, keep));
    fill(score, scoreToBeat(ranked));
    offer(putBack, kept.removed_rules.length > 0);
    const body = el(
      "tbody",
      {},
      ranked.map((rule) => keptRow(rule, open, forget)),
    );
    refill(
      ledger,
      ranked.length > 0 &&
        table(phrase("rules-ledger"), [phrase("rules-score"), phrase("rules-rule")], [body]),
    );
  }

  /** @param {string} rule */
  async function load(rule) {
    const request = { rule, kept: state.get().kept.rules };
    const { lines, ranked } = await ask("/api/page/rule", request, { signal: nextEdit() });
    state.set({ lines, ranked });
  }

  /** @param {(lines: RuleLine[]) => unknown} alter changes a copy of the lines */
  function edit(alter) {
    const lines = [...state.get().lines];
    alter(lines);
    state.set({ lines });
    return load(written(lines));
  }

  /**
   * @param {number} index
   * @param {RuleLine} line
   */
  function change(index, line) {
    return edit((lines) => lines.splice(index, 1, line));
  }

  function addLine() {
    // A new line is an exception to the old ones, so it comes first.
    const line = { when: menus.kinds[0].key, take: menus.takes[0].key, own_takes: [] };
    const editing = edit((lines) => lines.unshift(line));
    state.set({ remark: { text: phrase("rules-added") } });
    rows.focus(0);
    return editing;
  }

  /** @param {number} index */
  function raise(index) {
    const editing = edit((lines) => lines.splice(index - 1, 2, lines[index], lines[index - 1]));
    state.set({ remark: { text: phrase("rules-raised", { old: index + 1, now: index }) } });
    rows.focus(index - 1);
    return editing;
  }

  /** @param {number} index */
  function remove(index) {
    const text = phrase("rules-line-removed", { line: index + 1 });
    state.set({ before: written(state.get().lines), remark: { text } });
    back.focus({ preventScroll: true });
    return edit((lines) => lines.splice(index, 1));
  }

  /** @param {string} rule */
  async function open(rule) {
    const { lines, before } = state.get();
    const draft = written(lines);
    state.set({ before: draft === rule ? before : draft, remark: invitation() });
    await load(rule);
    testIt.focus();
  }

  function goBack() {
    const { before } = state.get();
    return before && open(before);
  }

  async function test() {
    const { lines, kept } = state.get();
    const tested = await run(written(lines), kept, nextTest());
    state.set({ tested, remark: { text: tested.headline, tone: "hint" } });
    result.scrollIntoView({ block: "nearest" });
    if (tested.is_best && !kept.rules.includes(tested.rule)) {
      await save({ add_rule: tested.rule }, phrase("rules-best", { headline: tested.headline }));
    }
  }

  function keepTested() {
    const { tested } = state.get();
    return tested && save({ add_rule: tested.rule }, phrase("rules-kept"));
  }

  /** @param {string} rule */
  async function forget(rule) {
    await save({ remove_rule: rule }, phrase("rules-removed"));
    putBack.focus({ preventScroll: true });
  }

  /**
   * @param {Change} change
   * @param {string} text what to say if it is saved
   */
  async function save(change, text) {
    try {
      state.set({ kept: await saved(change), remark: { text, tone: "good" } });
    } catch (error) {
      state.set({
        remark: { text: phrase("rules-not-kept", { cause: refusal(error) }), tone: "bad" },
      });
    }
    await load(written(state.get().lines));
  }

  /** The builder is there to use while the link's rule is run. */
  async function testLinked() {
    const rule = params.get("test");
    if (!rule) return;
    try {
      state.set({ tested: await run(rule, first.kept, nextTest()) });
    } catch (error) {
      refusal(error);
      setParams({ test: null });
      state.set({});
    }
  }

  state.set({});
  onSavedElsewhere((kept) => {
    state.set({ kept });
    return load(written(state.get().lines));
  }, signal);
  return testLinked();
}
