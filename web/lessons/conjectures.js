// The class's table of numbers and the moves that it believes win.

import { ask, latestOnly } from "../shell/api.js";
import { button, enable, field, relabel, toggle } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { emptyTable, ledger } from "./conjectures-table.js";
import { openLesson } from "./lesson.js";
import { keepScroll, refill, remarkLine, titleBar, usualRuleNote } from "./parts.js";
import { mountRules } from "./rules.js";
import { hold } from "./saved.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Conjecture, TableAction } from "./types.js" */

/** A row that is answered sooner than this is never shown as waiting. */
const PATIENCE_MS = 300;

/** @type {Screen} */
export const conjectures = {
  name: "conjectures",
  get title() {
    return phrase("conjectures-title");
  },
  get blurb() {
    return phrase("conjectures-blurb");
  },
  mount(context) {
    if (context.params.get("show") === "rule") {
      const back = href({ page: "conjectures" });
      titleBar(
        context,
        button(phrase("conjectures-table"), back, { kind: "quiet", icon: "back", key: "o" }),
      );
      context.heading.textContent = phrase("rules-title");
      return mountRules(context);
    }
    titleBar(
      context,
      button(phrase("rules-title"), href({ page: "conjectures", show: "rule" }), { key: "t" }),
    );
    return mountTable(context);
  },
};

/** @param {ScreenContext} context */
async function mountTable(context) {
  const { root, signal } = context;
  const lesson = await openLesson(context, "/api/page/conjectures");
  const nextCheck = latestOnly(signal);
  /** Rows as typed, while their answer is slow to come. @type {Set<Conjecture>} */
  const waiting = new Set();

  const message = remarkLine();
  const holder = el("div");
  const checkAll = button(phrase("conjectures-check-all"), checkEach, { icon: "check", key: "c" });
  const grouping = toggle(
    phrase("conjectures-group"),
    lesson.view().by_shape,
    (group) => lesson.act({ group }),
    "g",
  );
  const look = /** @type {const} */ ({ kind: "quiet", compact: true });
  const clear = button(phrase("conjectures-clear"), () => remove("clear"), {
    ...look,
    icon: "bin",
    key: "l",
  });
  const back = button("", () => lesson.act("put_back"), { ...look, icon: "undo", key: "u" });
  const tools = el("div", { class: "row table-tools" }, checkAll, grouping, clear, back);
  const entry = el("section", { class: "card conjecture-entry" }, entryForm(add), message.element);
  root.append(
    usualRuleNote(context, phrase("conjectures-mirrored")),
    el("div", { class: "desk" }, entry, el("section", { class: "stack" }, tools, holder)),
  );

  function drawTable() {
    const { groups } = lesson.view();
    const isEmpty = groups.length + waiting.size === 0;
    refill(
      holder,
      isEmpty ? emptyTable() : ledger(groups, [...waiting], { check: checkOne, remove }),
    );
  }

  /** @param {Conjecture} claim */
  async function add(claim) {
    const forget = hold({ add: claim });
    const timer = setTimeout(() => waiting.add(claim) && drawTable(), PATIENCE_MS);
    const isAccepted = await lesson.act({ add: claim });
    forget();
    clearTimeout(timer);
    if (waiting.delete(claim)) drawTable();
    return isAccepted;
  }

  /** @param {TableAction} action */
  async function remove(action) {
    nextCheck();
    await lesson.act(action);
    back.focus({ preventScroll: true });
  }

  /**
   * @param {Conjecture} claim
   * @param {AbortSignal} stop
   */
  async function check(claim, stop) {
    const options = { signal: stop, busy: phrase("conjectures-busy", { n: claim.n }) };
    await lesson.act({ note: [claim, await ask("/api/page/conjecture", claim, options)] });
  }

  async function checkEach() {
    const stop = nextCheck();
    for (const claim of lesson.view().unsettled) await check(claim, stop);
  }

  /** @param {Conjecture} claim */
  function checkOne(claim) {
    // The row's own button is about to go.
    checkAll.focus({ preventScroll: true });
    return check(claim, signal);
  }

  lesson.watch(({ view: { groups, unsettled, put_back }, remark }) => {
    message.draw(remark);
    enable(checkAll, unsettled.length > 0);
    enable(clear, groups.length > 0);
    enable(back, put_back !== null);
    relabel(back, put_back ?? phrase("lesson-put-back"));
    tools.hidden = groups.length === 0 && !put_back;
    drawTable();
  });
  keepScroll(context);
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
