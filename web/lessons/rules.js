// Test a rule: the class builds a rule for the first move, and sees how far it gets.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, enable, offer } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { warn } from "../shell/notices.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { refill, remarkLine, table, usualRuleNote } from "./parts.js";
import { ruleLines } from "./rule-lines.js";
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

const INVITATION = "Build a rule for the first move. The first line that fits N is the one used.";

/** @param {RuleLine[]} lines */
const written = (lines) => lines.map(({ when, take }) => `${when}:${take}`).join(",");

/**
 * @param {ScreenContext} context
 * @param {Kept} kept
 */
export async function mountRules(context, kept) {
  const { params, signal } = context;
  const [rule, test] = [params.get("draft") ?? params.get("test"), params.get("test")];
  const built = await ask("/api/page/rule", { rule, kept: kept.rules }, { signal });
  if (built.problem) warn(built.problem);
  const tested = test ? await run(test, kept, signal).catch((error) => void refusal(error)) : null;
  mountBuilder(context, built, {
    lines: built.lines,
    before: params.get("before"),
    tested: tested ?? null,
    kept,
    ranked: built.ranked,
    remark: { text: INVITATION },
  });
}

/**
 * @param {string} rule
 * @param {Kept} kept
 * @param {AbortSignal} signal
 */
function run(rule, kept, signal) {
  return ask("/api/page/test-rule", { rule, kept: kept.rules }, { signal, busy: "Testing" });
}

/**
 * @param {ScreenContext} context
 * @param {RuleBuilder} menus
 * @param {State} first
 */
function mountBuilder(context, menus, first) {
  const { root, signal, setParams } = context;
  const state = screenState(first, draw);
  const [nextEdit, nextTest] = [latestOnly(signal), latestOnly(signal)];

  const message = remarkLine();
  const rows = ruleLines(menus, { change, raise, remove });
  const testIt = button("Test the rule", test, { kind: "primary", icon: "check", key: "t" });
  const add = button("Add a line", addLine, { icon: "plus", key: "a", repeats: true });
  const back = button("Rule before", goBack, {
    kind: "quiet",
    icon: "undo",
    compact: true,
    key: "b",
  });
  const result = el("section", { class: "card rule-result", "aria-label": "The last test" });
  const keep = button("Keep this rule", keepTested, { key: "k" });
  const score = el("h2");
  const ledger = el("div", { class: "rule-ledger" });
  const putBack = button("Put back the rule", () => save("put_back_rules", "The rule is back."), {
    kind: "quiet",
    icon: "undo",
    key: "u",
  });
  root.classList.add("wide");
  root.append(
    usualRuleNote(context, "Rules are tested by the usual one."),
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
    setParams({ test: tested?.rule, draft: draft === tested?.rule ? null : draft, before });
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
    refill(ledger, ranked.length > 0 && table("Our rules", ["Score", "Rule"], [body]));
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
    state.set({ remark: { text: "The new line is line 1, so it is tried first." } });
    rows.focus(0);
    return editing;
  }

  /** @param {number} index */
  function raise(index) {
    const editing = edit((lines) => lines.splice(index - 1, 2, lines[index], lines[index - 1]));
    state.set({ remark: { text: `Line ${index + 1} is now line ${index}.` } });
    rows.focus(index - 1);
    return editing;
  }

  /** @param {number} index */
  function remove(index) {
    const text = `Removed line ${index + 1}. “Rule before” brings it back.`;
    state.set({ before: written(state.get().lines), remark: { text } });
    back.focus({ preventScroll: true });
    return edit((lines) => lines.splice(index, 1));
  }

  /** @param {string} rule */
  async function open(rule) {
    const { lines, before } = state.get();
    const draft = written(lines);
    state.set({ before: draft === rule ? before : draft, remark: { text: INVITATION } });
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
      await save({ add_rule: tested.rule }, `${tested.headline} It is your best, so it is kept.`);
    }
  }

  function keepTested() {
    const { tested } = state.get();
    return tested && save({ add_rule: tested.rule }, "The rule is kept.");
  }

  /** @param {string} rule */
  async function forget(rule) {
    await save({ remove_rule: rule }, "Removed the rule.");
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
      state.set({ remark: { text: `The rule was not kept. ${refusal(error)}`, tone: "bad" } });
    }
    await load(written(state.get().lines));
  }

  state.set({});
  onSavedElsewhere((kept) => {
    state.set({ kept });
    return load(written(state.get().lines));
  }, signal);
}

/** @param {RankedRule[]} ranked */
function scoreToBeat([best]) {
  if (!best) return "A rule’s score is the first N that breaks it";
  return best.score ? `Score to beat: ${best.score}` : "Nothing in the atlas breaks your best rule";
}

/**
 * @param {RuleTest} tested
 * @param {string} draft
 * @param {HTMLElement} keep
 */
function report({ rule, headline, cause, overall, lines, failure }, draft, keep) {
  /** @param {string | number} moves */
  const game = (moves) =>
    href({ n: failure?.n, moves, opponent: "perfect", first: null, rule: null });
  return [
    el("h2", {}, headline),
    rule !== draft && el("p", { class: "soft" }, "The rule has changed since this test."),
    el("p", {}, cause),
    el(
      "div",
      { class: "row" },
      failure && button(`Play ${failure.n}`, game(""), { kind: "primary", key: "g" }),
      failure?.taken && button(`Try taking ${failure.taken}`, game(failure.taken), { key: "y" }),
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
function keptRow({ rule, sentences, score }, open, forget) {
  const name = `the rule “${sentences.join(" ")}”`;
  const opener = set(
    button("Open", () => open(rule)),
    { "aria-label": `Open ${name}` },
  );
  const drop = button("", () => forget(rule), { kind: "quiet", icon: "bin" });
  set(drop, { "aria-label": `Remove ${name}` });
  const words = el(
    "div",
    {},
    sentences.map((sentence) => el("div", {}, sentence)),
  );
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, score ?? "None"),
    el(
      "td",
      {},
      el("div", { class: "kept-rule" }, words, el("div", { class: "row" }, opener, drop)),
    ),
  );
}
