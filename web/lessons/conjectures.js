// The class's table of numbers and the moves that it believes win.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, enable, field, relabel, toggle } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { counted } from "../shell/words.js";
import { keepScroll, refill, remarkLine, table, titleBar, usualRuleNote } from "./parts.js";
import { mountRules } from "./rules.js";
import { onSavedElsewhere, saved } from "./saved.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Remark } from "./parts.js" */
/** @import { Conjecture, ConjectureRow, Finding, Kept } from "./types.js" */

/**
 * @typedef {object} State
 * @property {Kept} kept
 * @property {Conjecture[]} waiting rows as typed, which the rules are slow to answer
 * @property {boolean} grouped
 * @property {Remark} remark
 */

/** A row that is answered sooner than this is never shown as waiting. */
const PATIENCE_MS = 300;
/** @type {Record<Finding, string>} */
const FINDINGS = { wins: "Wins", loses: "Does not win", too_big: "Too big to check" };

/** @param {Conjecture} row */
const nameOf = ({ n, take }) => `${take} on ${n}`;

/** @param {Conjecture} row */
const claimOf = ({ n, take }) => ({ n, take });

/** @param {Conjecture[]} rows */
const inShort = (rows) => (rows.length === 1 ? nameOf(rows[0]) : counted(rows.length, "row"));

/** @param {ConjectureRow} row */
const isOpen = ({ finding }) => finding === null || finding === "too_big";

/** @type {Screen} */
export const conjectures = {
  name: "conjectures",
  title: "Our conjectures",
  blurb: "Write down the first moves that you think win, then build a rule and test it.",
  layout: "narrow",
  async mount(context) {
    const kept = await saved();
    if (context.signal.aborted) return;
    if (context.params.get("show") === "rule") {
      const back = href({ page: "conjectures" });
      titleBar(context, button("Our table", back, { kind: "quiet", icon: "back", key: "o" }));
      context.heading.textContent = "Test a rule";
      return mountRules(context, kept);
    }
    titleBar(
      context,
      button("Test a rule", href({ page: "conjectures", show: "rule" }), { key: "t" }),
    );
    mountTable(context, kept);
  },
};

/**
 * @param {ScreenContext} context
 * @param {Kept} kept
 */
function mountTable(context, kept) {
  const { root, params, signal, setParams } = context;
  const grouped = params.get("group") === "shape";
  const remark = { text: "A conjecture is a careful guess. Which first move do you think wins?" };
  const state = screenState(/** @type {State} */ ({ kept, waiting: [], grouped, remark }), draw);
  const rows = () => state.get().kept.conjectures;
  const nextCheck = latestOnly(signal);

  const message = remarkLine();
  const holder = el("div");
  const checkAll = button("Check all", () => check(rows()), { icon: "check", key: "c" });
  const grouping = toggle("Group by shape", grouped, (grouped) => state.set({ grouped }), "g");
  const clear = button("Clear", () => remove(rows()), { kind: "quiet", icon: "bin", key: "l" });
  const back = button("", putBack, { kind: "quiet", icon: "undo", key: "u" });
  root.append(
    usualRuleNote(context, "This table is checked by the usual rule."),
    entryForm(add),
    message.element,
    el("div", { class: "table-tools" }, checkAll, grouping, clear, back),
    holder,
  );

  /** @param {State} now */
  function draw({ kept: { conjectures, removed }, waiting, grouped, remark }) {
    setParams({ group: grouped ? "shape" : null });
    message.draw(remark);
    enable(checkAll, conjectures.some(isOpen));
    enable(clear, conjectures.length > 0);
    enable(back, removed.length > 0);
    relabel(back, removed.length > 0 ? `Put back ${inShort(removed)}` : "Put back");
    const bodies = groups(conjectures, grouped).map(([title, members]) => {
      const head = title && el("tr", {}, el("th", { colspan: 3, scope: "rowgroup" }, title));
      const lines = members.map((row) => line(row, grouped, checkOne, remove));
      return el("tbody", {}, head, lines);
    });
    if (waiting.length > 0) bodies.push(el("tbody", {}, waiting.map(waitingLine)));
    const headings = ["N", "We think", "Is it true?"];
    refill(holder, bodies.length > 0 && table("Conjectures", headings, bodies));
  }

  /**
   * @param {Conjecture} claim
   * @returns {Promise<boolean>} whether it was accepted
   */
  async function add(claim) {
    const wait = () => state.set({ waiting: [...state.get().waiting, claim] });
    const timer = setTimeout(wait, PATIENCE_MS);
    try {
      const kept = await saved({ add: claim });
      const added = kept.conjectures.length > rows().length && kept.conjectures.at(-1);
      const text = added ? `Added ${nameOf(added)}.` : "That one is in the table already.";
      state.set({ kept, remark: { text } });
      return true;
    } catch (error) {
      state.set({ remark: { text: refusal(error), tone: "bad" } });
      return false;
    } finally {
      clearTimeout(timer);
      state.set({ waiting: state.get().waiting.filter((each) => each !== claim) });
    }
  }

  /** @param {Conjecture[]} chosen */
  async function remove(chosen) {
    nextCheck();
    const kept = await saved({ remove: chosen.map(claimOf) });
    state.set({ kept, remark: { text: `Removed ${inShort(chosen)}.` } });
    back.focus({ preventScroll: true });
  }

  async function putBack() {
    const text = `Put back ${inShort(state.get().kept.removed)}.`;
    state.set({ kept: await saved("put_back"), remark: { text } });
  }

  /** @param {ConjectureRow[]} chosen */
  async function check(chosen) {
    const stop = chosen.length > 1 ? nextCheck() : signal;
    for (const row of chosen.filter(isOpen)) {
      const options = { signal: stop, busy: `Checking ${row.n}` };
      const finding = await ask("/api/page/conjecture", claimOf(row), options);
      const kept = await saved({ note: [claimOf(row), finding] });
      state.set({ kept, remark: { text: `${nameOf(row)}: ${FINDINGS[finding]}.` } });
    }
  }

  /** @param {ConjectureRow} row */
  function checkOne(row) {
    // The row's own button is about to go.
    checkAll.focus({ preventScroll: true });
    return check([row]);
  }

  state.set({});
  keepScroll(context);
  onSavedElsewhere((kept) => state.set({ kept }), signal);
}

/** @param {(claim: Conjecture) => Promise<boolean>} add */
function entryForm(add) {
  const [n, take] = [0, 1].map(() => el("input", { size: 8, autocomplete: "off" }));
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!n.value.trim()) return n.focus();
    if (!take.value.trim()) return take.focus();
    const claim = { n: n.value, take: take.value };
    // The boxes are free for the next row at once, and get this one back if it is refused.
    [n.value, take.value] = ["", ""];
    n.focus();
    if (!(await add(claim)) && !n.value) [n.value, take.value] = [claim.n, claim.take];
  }
  return el(
    "form",
    { class: "conjecture-form", onsubmit },
    field("N", n, "n"),
    field("Winning move", take, "w"),
    el("button", { class: "button primary", "data-key": "a" }, "Add"),
  );
}

/**
 * @param {ConjectureRow[]} rows
 * @param {boolean} grouped
 * @returns {[string, ConjectureRow[]][]} each title with its rows
 */
function groups(rows, grouped) {
  /** @param {ConjectureRow} row */
  const titleOf = ({ shape }) => (grouped ? `Shape ${shape.sides}: ${shape.pattern}` : "");
  const titles = [...new Set(rows.map(titleOf))];
  return titles.map((title) => [title, rows.filter((row) => titleOf(row) === title)]);
}

/**
 * @param {ConjectureRow} row
 * @param {boolean} grouped
 * @param {(row: ConjectureRow) => unknown} check
 * @param {(rows: ConjectureRow[]) => unknown} remove
 */
function line(row, grouped, check, remove) {
  const { n, finding } = row;
  const mark = !isOpen(row) && icon(finding === "wins" ? "check" : "close");
  const result = finding
    ? el("span", { class: "checked", "data-finding": finding }, mark, FINDINGS[finding])
    : button("Check", () => check(row));
  const drop = button("", () => remove([row]), { kind: "quiet", icon: "bin" });
  if (!finding) set(result, { "aria-label": `Check ${nameOf(row)}` });
  set(drop, { "aria-label": `Remove ${nameOf(row)}` });
  const play = el("a", { href: href({ n, moves: "" }) }, n);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, play, grouped && el("small", {}, row.factors)),
    el("td", {}, el("b", {}, row.take), grouped && el("small", {}, row.take_pattern)),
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
    el("td", { class: "soft" }, "Waiting for the server"),
  );
}
