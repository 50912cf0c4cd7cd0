// The class's table of numbers and the moves that it believes win.

import { ask, refusal } from "../shell/api.js";
import { button, enable, field, messageLine, toggle } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { table } from "./parts.js";
import { onSavedElsewhere, saved } from "./saved.js";

/** @import { Screen } from "../shell/router.js" */
/** @import { Checked, Conjecture, ConjectureRow, Kept } from "./types.js" */

/** @param {Conjecture} row */
const nameOf = ({ n, take }) => `${take} on ${n}`;

/** @param {Conjecture} row */
const claimOf = ({ n, take }) => ({ n, take });

/** @type {Screen} */
export const conjectures = {
  name: "conjectures",
  title: "Our conjectures",
  blurb: "Write down the first moves that you think win, and look for a pattern.",
  layout: "narrow",
  async mount({ root, params, signal, setParams }) {
    let rows = (await saved()).conjectures;
    if (signal.aborted) return;
    let grouped = params.get("group") === "shape";
    /** @type {Conjecture[]} */
    let removed = [];
    /** @type {Map<string, Checked>} */
    const verdicts = new Map();

    const [n, take] = [0, 1].map(() => el("input", { size: 8, autocomplete: "off" }));
    const form = el(
      "form",
      { class: "conjecture-form", onsubmit: add },
      set(field("N", n), { "data-key": "n" }),
      field("Winning move", take),
      el("button", { class: "button primary" }, "Add"),
    );
    const message = messageLine();
    const holder = el("div");
    const checkAll = button("Check all", () => check(rows), { icon: "check", key: "c" });
    const clear = button("Clear", () => remove(rows), { kind: "quiet" });
    const undo = button("Undo", putBack, { kind: "quiet", icon: "undo", key: "u" });
    /** @param {boolean} on */
    function group(on) {
      grouped = on;
      setParams({ group: on ? "shape" : null });
      draw();
    }
    const grouping = toggle("Group by shape", grouped, group, "g");
    root.append(
      form,
      message.element,
      holder,
      el("div", { class: "row" }, checkAll, grouping, clear, undo),
    );

    /** @param {Kept} kept */
    function update(kept) {
      rows = kept.conjectures;
      draw();
    }

    /** @param {Event} event */
    async function add(event) {
      event.preventDefault();
      if (n.value.trim() && !take.value.trim()) return take.focus();
      const claim = { n: n.value, take: take.value };
      // The boxes are free for the next row at once, and get this one back if it is refused.
      form.reset();
      n.focus();
      try {
        const before = rows.length;
        update(await saved({ add: [claim] }));
        const added = rows.length > before ? rows.at(-1) : undefined;
        message.say(added ? `Added ${nameOf(added)}.` : "That one is in the table already.");
      } catch (error) {
        if (!n.value) [n.value, take.value] = [claim.n, claim.take];
        message.say(refusal(error), "bad");
      }
    }

    /** @param {Conjecture[]} chosen */
    async function remove(chosen) {
      removed = chosen.map(claimOf);
      update(await saved({ remove: removed }));
      message.say(chosen.length === 1 ? `Removed ${nameOf(chosen[0])}.` : "The table is empty.");
      undo.focus();
    }

    async function putBack() {
      const kept = await saved({ add: removed });
      removed = [];
      update(kept);
      message.say("Put back.");
    }

    /** @param {Conjecture[]} chosen */
    async function check(chosen) {
      for (const row of chosen.filter((row) => !verdicts.has(nameOf(row)))) {
        const options = { signal, busy: `Checking ${row.n}` };
        const verdict = await ask("/api/page/conjecture", claimOf(row), options);
        verdicts.set(nameOf(row), verdict);
        message.say(`${nameOf(row)}: ${verdict.message}.`);
        draw();
      }
    }

    /** @param {ConjectureRow} row */
    function line(row) {
      const name = nameOf(row);
      const verdict = verdicts.get(name);
      const mark = verdict && verdict.wins !== null && icon(verdict.wins ? "check" : "close");
      const result = verdict
        ? el("span", { class: "checked", "data-wins": String(verdict.wins) }, mark, verdict.message)
        : set(
            button("Check", () => check([row]).then(() => checkAll.focus({ preventScroll: true }))),
            {
              "aria-label": `Check ${name}`,
            },
          );
      const drop = button("", () => remove([row]), { kind: "quiet", icon: "bin" });
      const play = el("a", { href: href({ n: row.n, moves: "" }) }, row.n);
      return el(
        "tr",
        {},
        el("th", { scope: "row" }, play, grouped && el("small", {}, row.factors)),
        el("td", {}, el("b", {}, row.take), grouped && el("small", {}, row.take_pattern)),
        el(
          "td",
          {},
          el("div", { class: "ends" }, result, set(drop, { "aria-label": `Remove ${name}` })),
        ),
      );
    }

    function draw() {
      /** @param {ConjectureRow} row */
      const groupOf = ({ shape }) => (grouped ? `Shape ${shape.sides}: ${shape.pattern}` : "");
      const bodies = [...new Set(rows.map(groupOf))].map((title) => {
        const head = title && el("tr", {}, el("th", { colspan: 3, scope: "rowgroup" }, title));
        return el("tbody", {}, head, rows.filter((row) => groupOf(row) === title).map(line));
      });
      fill(
        holder,
        rows.length > 0 && table("Conjectures", ["N", "We think", "Is it true?"], bodies),
      );
      for (const control of [checkAll, clear]) enable(control, rows.length > 0);
      undo.hidden = removed.length === 0 && document.activeElement !== undo;
      enable(undo, removed.length > 0);
    }

    message.show("A conjecture is a careful guess. Which first move do you think wins?");
    draw();
    onSavedElsewhere(update, signal);
  },
};
