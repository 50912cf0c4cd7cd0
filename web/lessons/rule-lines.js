// The lines of a rule, as rows of menus. A row outlives each change, so that it keeps the focus.

import { button, enable } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { MenuItem, RuleBuilder, RuleLine } from "./types.js" */

/**
 * @typedef {object} LineActions
 * @property {(index: number, line: RuleLine) => unknown} change
 * @property {(index: number) => unknown} raise
 * @property {(index: number) => unknown} remove
 */

/** @param {MenuItem[]} items */
const options = (items) => items.map(({ key, label }) => el("option", { value: key }, label));

/**
 * @param {RuleBuilder} menus
 * @param {LineActions} actions
 */
export function ruleLines(menus, actions) {
  const element = el("ol", { class: "rule-lines", "aria-label": phrase("rules-your-rule") });
  /** @type {ReturnType<typeof row>[]} */
  const rows = [];
  return {
    element,
    /** @param {RuleLine[]} lines */
    draw(lines) {
      for (const gone of rows.splice(lines.length)) gone.element.remove();
      for (const [index, line] of lines.entries()) {
        if (!rows[index]) {
          rows[index] = row(index, menus, actions);
          element.append(rows[index].element);
        }
        rows[index].draw(line, lines.length);
      }
    },
    /** @param {number} index */
    focus: (index) => rows[index]?.when.focus(),
  };
}

/**
 * @param {number} index
 * @param {RuleBuilder} menus
 * @param {LineActions} actions
 */
function row(index, { kinds, shapes, takes }, actions) {
  const line = index + 1;
  const byShape = el("optgroup", { label: phrase("rules-one-shape") }, options(shapes));
  const when = el(
    "select",
    { "aria-label": phrase("rules-when-menu", { line }) },
    options(kinds),
    byShape,
  );
  const otherwise = when.querySelector("[value=else]");
  // Nothing comes before the first line, so there is no "else" yet.
  if (otherwise && index === 0) fill(otherwise, phrase("when-any"));
  const take = el("select", { "aria-label": phrase("rules-take-menu", { line }) }, options(takes));
  const own = el("optgroup", { label: phrase("rules-one-place") });
  const raise = button("", () => actions.raise(index), { kind: "quiet", icon: "back" });
  const remove = button("", () => actions.remove(index), { kind: "quiet", icon: "bin" });
  set(raise, { "aria-label": phrase("rules-raise", { line }), class: "button quiet raise" });
  set(remove, { "aria-label": phrase("rules-remove-line", { line }) });
  /** @type {MenuItem[]} */
  let ownTakes = [];

  when.addEventListener("change", () => {
    // A place on one shape's board means nothing on another's.
    const kept = takes.find(({ key }) => key === take.value) ?? takes[0];
    return actions.change(index, { when: when.value, take: kept.key, own_takes: [] });
  });
  take.addEventListener("change", () =>
    actions.change(index, { when: when.value, take: take.value, own_takes: ownTakes }),
  );

  /**
   * @param {RuleLine} line
   * @param {number} count
   */
  function draw(line, count) {
    if (line.own_takes.at(-1)?.label !== ownTakes.at(-1)?.label) {
      ownTakes = line.own_takes;
      if (ownTakes.length > 0) take.append(fill(own, options(ownTakes)));
      else own.remove();
    }
    [when.value, take.value] = [line.when, line.take];
    enable(raise, index > 0);
    enable(remove, count > 1);
  }

  const element = el(
    "li",
    {},
    el("b", { "aria-hidden": "true" }, index + 1),
    el("label", {}, el("span", {}, phrase("rules-when")), when),
    el("label", {}, el("span", {}, phrase("rules-take")), take),
    raise,
    remove,
  );
  return { element, when, draw };
}
