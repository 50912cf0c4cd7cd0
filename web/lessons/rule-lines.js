// The lines of a rule, as rows of menus. A row outlives each change, so that it keeps the focus.

import { button, enable } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { Menu, RuleAction, RuleLine } from "./types.js" */

/**
 * @param {(action: RuleAction) => Promise<boolean>} act
 * @param {HTMLElement} undo takes the focus when a line is removed
 */
export function ruleLines(act, undo) {
  const element = el("ol", { class: "rule-lines", "aria-label": phrase("rules-your-rule") });
  /** @type {ReturnType<typeof row>[]} */
  const rows = [];
  /** @param {number} index */
  const focus = (index) => rows[index]?.when.focus();

  /** @param {number} index */
  function row(index) {
    const line = index + 1;
    const when = el("select", { "aria-label": phrase("rules-when-menu", { line }) });
    const take = el("select", { "aria-label": phrase("rules-take-menu", { line }) });
    const shape = el("input", {
      "aria-label": phrase("rules-shape-box", { line }),
      autocomplete: "off",
    });
    when.addEventListener("change", () => act({ when: [index, when.value] }));
    take.addEventListener("change", () => act({ take: [index, take.value] }));
    shape.addEventListener("focus", () => shape.select());
    shape.addEventListener("change", () => act({ shape: [index, shape.value] }));
    const raise = button("", onRaise, { kind: "quiet", icon: "back" });
    const remove = button("", onRemove, { kind: "quiet", icon: "bin" });
    set(raise, { "aria-label": phrase("rules-raise", { line }), class: "button quiet raise" });
    set(remove, { "aria-label": phrase("rules-remove-line", { line }) });

    async function onRaise() {
      if (await act({ raise: index })) focus(index - 1);
    }

    function onRemove() {
      undo.focus({ preventScroll: true });
      return act({ remove_line: index });
    }

    /**
     * @param {RuleLine} line
     * @param {number} count
     */
    function draw(line, count) {
      drawMenu(when, line.when);
      drawMenu(take, line.take);
      shape.hidden = line.shape === null;
      shape.value = String(line.shape ?? "");
      enable(raise, index > 0);
      enable(remove, count > 1);
    }

    const kind = el("label", {}, el("span", {}, phrase("rules-when")), when);
    const item = el(
      "li",
      {},
      el("b", { "aria-hidden": "true" }, line),
      el("div", { class: "rule-when" }, kind, shape),
      el("label", {}, el("span", {}, phrase("rules-take")), take),
      raise,
      remove,
    );
    element.append(item);
    return { item, when, draw };
  }

  /** @param {RuleLine[]} lines */
  function draw(lines) {
    for (const gone of rows.splice(lines.length)) gone.item.remove();
    for (const [index, line] of lines.entries()) {
      rows[index] ??= row(index);
      rows[index].draw(line, lines.length);
    }
  }
  return { element, draw, focus };
}

/**
 * @param {HTMLSelectElement} select
 * @param {Menu} menu
 */
function drawMenu(select, { items, chosen }) {
  // New options would close a menu that is open.
  if (select.textContent !== items.map(([, words]) => words).join("")) {
    fill(select, ...items.map(([value, words]) => el("option", { value }, words)));
  }
  select.value = chosen;
}
