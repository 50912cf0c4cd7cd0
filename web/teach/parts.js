// What the lessons' screens have in common.

import { refusal } from "../shell/api.js";
import { el, isTyping, set } from "../shell/dom.js";
import { warn } from "../shell/notices.js";
import { go, href } from "../shell/router.js";

/** @import { LinkKeys, ScreenContext } from "../shell/router.js" */

/**
 * Puts controls beside the screen's heading.
 * @param {ScreenContext} context
 * @param {...(HTMLElement | false)} controls
 */
export function titleBar({ root, heading }, ...controls) {
  const bar = el("div", { class: "title-bar" });
  const focused = document.activeElement === heading;
  root.prepend(bar);
  bar.append(heading, el("div", { class: "row" }, controls));
  if (focused) heading.focus();
}

/**
 * A box for N. A number that the lesson refuses is explained, and the screen stays as it is.
 * @param {string} label
 * @param {string} value
 * @param {(n: string) => Promise<LinkKeys>} open gives the link for a number, or refuses it
 */
export function numberBox(label, value, open) {
  const input = el("input", { value, size: 6, autocomplete: "off", enterkeyhint: "go" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      go(href(await open(input.value)));
    } catch (error) {
      warn(refusal(error));
      set(input, { "aria-invalid": "true" });
    }
  }
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => set(input, { "aria-invalid": null }));
  const caption = el("label", { "data-key": "c" }, label, input);
  return el(
    "form",
    { class: "inline-form", onsubmit },
    caption,
    el("button", { class: "button" }, "Go"),
  );
}

/**
 * The answer to a screen's first call. If it is refused, the screen says why instead.
 * @template T
 * @param {ScreenContext} context
 * @param {Promise<T>} call
 */
export async function answerOrExplain({ root }, call) {
  try {
    return await call;
  } catch (error) {
    root.append(el("p", { class: "message", "data-tone": "hint", role: "alert" }, refusal(error)));
    return null;
  }
}

/**
 * The game that a link names, or an untouched board of 12.
 * @param {ScreenContext} context
 */
export function linkedGame({ opened: { link } }) {
  return { n: link.n ?? "12", moves: link.moves ?? [], mirrored: link.mirrored };
}

/**
 * A key of the link that holds a list.
 * @param {URLSearchParams} params
 * @param {string} key
 */
export function listParam(params, key) {
  return (params.get(key) ?? "").split(",").filter(Boolean);
}

/**
 * A key of the link that holds a whole number from 0 to `most`.
 * @param {URLSearchParams} params
 * @param {string} key
 * @param {number} most
 */
export function countParam(params, key, most) {
  return Math.min(Math.max(Number.parseInt(params.get(key) ?? "", 10) || 0, 0), most);
}

/**
 * Lets the left and right arrows, and a presenter's clicker, turn a lesson's pages.
 * @param {HTMLElement} back
 * @param {HTMLElement} next
 * @param {AbortSignal} signal
 */
export function turnByKeys(back, next, signal) {
  /** @type {Record<string, HTMLElement | undefined>} */
  const controls = { ArrowLeft: back, PageUp: back, ArrowRight: next, PageDown: next };
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const control = controls[event.key];
    if (!control || event.altKey || event.metaKey || event.ctrlKey || isTyping(event)) return;
    event.preventDefault();
    control.click();
  }
  document.addEventListener("keydown", onKey, { signal });
}

/**
 * A table that reads row by row.
 * @param {string} label
 * @param {(string | false)[]} headings
 * @param {HTMLElement[]} bodies
 */
export function table(label, headings, bodies) {
  const cells = headings.map((heading) => heading && el("th", { scope: "col" }, heading));
  const head = el("thead", {}, el("tr", {}, cells));
  return el("table", { class: "ledger", "aria-label": label }, head, bodies);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
