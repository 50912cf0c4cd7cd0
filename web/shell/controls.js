// The page's few kinds of control.

import { el, fill, set } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} ButtonOptions
 * @property {"primary" | "quiet"} [kind]
 * @property {import("./icons.js").IconName} [icon]
 * @property {boolean} [compact] takes little more room than its icon on a narrow screen
 * @property {string} [key] a letter that presses it in projector mode
 * @property {boolean} [repeats] is pressed again and again, so that quick clicks all count
 */

/**
 * @param {string} label
 * @param {(() => unknown) | string} action what to do, or an address to go to
 * @param {ButtonOptions} [options]
 * @returns {HTMLElement}
 */
export function button(label, action, options = {}) {
  /** @type {HTMLElement} */
  const element =
    typeof action === "string"
      ? el("a", { href: action })
      : el("button", {
          type: "button",
          onclick: () => element.hasAttribute("aria-disabled") || action(),
        });
  set(element, {
    class: ["button", options.kind, options.compact && "compact"].filter(Boolean).join(" "),
    "data-key": options.key,
    "data-repeats": options.repeats,
    title: options.compact && label,
  });
  return fill(element, options.icon && icon(options.icon), el("span", {}, label));
}

/**
 * Unlike the disabled attribute, this lets the button keep the keyboard's focus.
 * @param {HTMLElement} control one made by {@link button}
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  set(control, { "aria-disabled": !enabled && "true" });
}

/**
 * A choice of one among a few.
 * @template {string} T
 * @param {string} label
 * @param {{value: T, label: string, key?: string}[]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} onChange
 */
export function segmented(label, choices, chosen, onChange) {
  const buttons = choices.map(({ value, label, key }) => {
    const onclick = () => {
      choose(value);
      return onChange(value);
    };
    return el("button", { type: "button", "data-key": key, onclick }, label);
  });
  /** @param {T} value */
  function choose(value) {
    for (const [index, each] of buttons.entries()) {
      set(each, { "aria-pressed": String(choices[index].value === value) });
    }
  }
  choose(chosen);
  const element = el("div", { class: "segmented", role: "group", "aria-label": label }, buttons);
  return { element, choose };
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onChange
 * @param {string} [key] a letter that flips it in projector mode
 */
export function toggle(label, on, onChange, key) {
  const input = el("input", { type: "checkbox", role: "switch", checked: on });
  input.addEventListener("change", () => onChange(input.checked));
  return el("label", { class: "toggle", "data-key": key }, input, el("span", {}, label));
}

/**
 * Sets a control made by {@link toggle}.
 * @param {HTMLElement} control
 * @param {boolean} on
 */
export function switchTo(control, on) {
  /** @type {HTMLInputElement} */ (control.firstElementChild).checked = on;
}

/**
 * A control under its caption.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [key] a letter that goes to it in projector mode
 */
export function field(label, control, key) {
  const tag = control.matches("input, select, textarea") ? "label" : "div";
  return el(tag, { class: "field", "data-key": key }, el("span", {}, label), control);
}

/**
 * Controls that stay folded away until they are asked for.
 * @param {string} label
 * @param {string} key a letter that opens it in projector mode
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} contents
 */
export function disclosure(label, key, ...contents) {
  const summary = el("summary", { "data-key": key }, label);
  return el(
    "details",
    { class: "disclosure" },
    summary,
    el("div", { class: "stack" }, ...contents),
  );
}

/**
 * Changes the words of a control made by {@link button} or {@link toggle}.
 * @param {HTMLElement} control
 * @param {string} label
 */
export function relabel(control, label) {
  const words = control.lastElementChild;
  if (words && words.textContent !== label) words.textContent = label;
  if (control.hasAttribute("title")) control.title = label;
}

/**
 * Shows or hides a control. One that goes while it has the focus hands that to the heading.
 * @param {HTMLElement} control
 * @param {unknown} shown
 */
export function offer(control, shown) {
  if (!shown && control.contains(document.activeElement)) document.querySelector("h1")?.focus();
  control.hidden = !shown;
}

export { messageLine } from "./message.js";
/** @typedef {import("./message.js").Tone} Tone */
