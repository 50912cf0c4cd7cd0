// The class's table of numbers and the moves that it believes win.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, enable, field, relabel, toggle } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { emptyTable, isOpen, ledger } from "./conjectures-table.js";
import { keepScroll, refill, remarkLine, titleBar, usualRuleNote } from "./parts.js";
import { mountRules } from "./rules.js";
import { onSavedElsewhere, saved } from "./saved.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Remark } from "./parts.js" */
/** @import { Conjecture, ConjectureRow, Kept } from "./types.js" */

/**
 * @typedef {object} State
 * @property {Kept} kept
 * @property {Conjecture[]} waiting rows as typed, which the rules are slow to answer
 * @property {boolean} grouped
 * @property {Remark} remark
 */

/** A row that is answered sooner than this is never shown as waiting. */
const PATIENCE_MS = 300;

/** @param {Conjecture} row */
const claimOf = ({ n, take }) => ({ n, take });

/** @type {Screen} */
export const conjectures = {
  name: "conjectures",
  get title() {
    return phrase("conjectures-title");
  },
  get blurb() {
    return phrase("conjectures-blurb");
  },
  async mount(context) {
    const kept = await saved();
    if (context.signal.aborted) return;
    if (context.params.get("show") === "rule") {
      const back = href({ page: "conjectures" });
      titleBar(
        context,
        button(phrase("conjectures-table"), back, { kind: "quiet", icon: "back", key: "o" }),
      );
      context.heading.textContent = phrase("rules-title");
      return mountRules(context, kept);
    }
    titleBar(
      context,
      button(phrase("rules-title"), href({ page: "conjectures", show: "rule" }), { key: "t" }),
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
  const remark = { text: phrase("conjectures-opening") };
  const state = screenState(/** @type {State} */ ({ kept, waiting: [], grouped, remark }), draw);
  const rows = () => state.get().kept.conjectures;
  const nextCheck = latestOnly(signal);

  const message = remarkLine();
  const holder = el("div");
  const checkAll = button(phrase("conjectures-check-all"), () => check(rows()), {
    icon: "check",
    key: "c",
  });
  const grouping = toggle(
    phrase("conjectures-group"),
    grouped,
    (grouped) => state.set({ grouped }),
    "g",
  );
  const clear = button(phrase("conjectures-clear"), () => remove(rows()), {
    kind: "quiet",
    icon: "bin",
    compact: true,
    key: "l",
  });
  const back = button("", putBack, { kind: "quiet", icon: "undo", compact: true, key: "u" });
  const tools = el("div", { class: "row table-tools" }, checkAll, grouping, clear, back);
  const entry = el("section", { class: "card conjecture-entry" }, entryForm(add), message.element);
  root.append(
    usualRuleNote(context, phrase("conjectures-mirrored")),
    el("div", { class: "desk" }, entry, el("section", { class: "stack" }, tools, holder)),
  );

  /** @param {State} now */
  function draw({ kept: { conjectures, removed }, waiting, grouped, remark }) {
    setParams({ group: grouped ? "shape" : null });
    message.draw(remark);
    enable(checkAll, conjectures.some(isOpen));
    enable(clear, conjectures.length > 0);
    enable(back, removed.length > 0);
    relabel(back, putBackLabel(removed));
    tools.hidden = conjectures.length + removed.length === 0;
    const isEmpty = conjectures.length + waiting.length === 0;
    const actions = { check: checkOne, remove };
    refill(holder, isEmpty ? emptyTable() : ledger(conjectures, waiting, grouped, actions));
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
      const text = added
        ? phrase("conjectures-added", { take: added.take, n: added.n })
        : phrase("conjectures-repeated");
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
    const [{ n, take }] = chosen;
    const text = phrase("conjectures-removed", { count: chosen.length, take, n });
    state.set({ kept, remark: { text } });
    back.focus({ preventScroll: true });
  }

  async function putBack() {
    const { removed } = state.get().kept;
    const [{ n, take }] = removed;
    const text = phrase("conjectures-put-back", { count: removed.length, take, n });
    state.set({ kept: await saved("put_back"), remark: { text } });
  }

  /** @param {ConjectureRow[]} chosen */
  async function check(chosen) {
    const stop = chosen.length > 1 ? nextCheck() : signal;
    for (const row of chosen.filter(isOpen)) {
      const options = { signal: stop, busy: phrase("conjectures-busy", { n: row.n }) };
      const finding = await ask("/api/page/conjecture", claimOf(row), options);
      const kept = await saved({ note: [claimOf(row), finding] });
      state.set({
        kept,
        remark: { text: phrase("conjectures-checked", { finding, take: row.take, n: row.n }) },
      });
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
    el("span", { class: "leads-to", "aria-hidden": "true" }, "→"),
    field(phrase("conjectures-move"), take, "w"),
    el("button", { class: "button primary", "data-key": "a" }, phrase("conjectures-add")),
  );
}

/** @param {Conjecture[]} removed */
function putBackLabel(removed) {
  if (removed.length === 0) return phrase("lesson-put-back");
  const [{ n, take }] = removed;
  return phrase("conjectures-offer-back", { count: removed.length, take, n });
}
