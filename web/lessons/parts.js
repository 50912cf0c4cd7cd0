// What the lessons' screens have in common.

import { pictureButton } from "../print/picture.js";
import { refusal } from "../shell/api.js";
import { button, disclosure, enable, messageLine, offer } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { clearWarning, warn } from "../shell/notices.js";
import { go, href } from "../shell/router.js";
import { phrase } from "../shell/words.js";

/** @import { LinkKeys, ScreenContext } from "../shell/router.js" */
/** @import { Tone } from "../shell/controls.js" */

/** @typedef {{text: string, tone?: Tone}} Remark */

/** The link takes in the scroll once that has been still for this long. */
const SCROLL_REST_MS = 250;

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
 * The way from one part of a lesson up to the list of them.
 * @param {string} label
 * @param {string} page
 */
export function upButton(label, page) {
  const control = button(label, href({ page }), {
    kind: "quiet",
    icon: "back",
    compact: true,
    key: "a",
  });
  // The view can change while the screen is open.
  return set(control, { onclick: () => set(control, { href: href({ page }) }) });
}

/** @param {Parameters<typeof pictureButton>[0]} subject */
export function quietPicture(subject) {
  return pictureButton(subject, { kind: "quiet", compact: true, key: "i" });
}

/**
 * A box for N. A number that the lesson refuses is explained, and the screen stays as it is.
 * @param {string} label
 * @param {string} value
 * @param {(n: string) => Promise<LinkKeys | null>} open gives the link for a number, or null for
 *   the one that is open already, or refuses it
 */
export function numberBox(label, value, open) {
  const input = el("input", { value, size: 6, autocomplete: "off", enterkeyhint: "go" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const keys = await open(input.value);
      if (keys) return void go(href(keys));
      clearWarning();
      document.querySelector("h1")?.focus();
    } catch (error) {
      warn(refusal(error));
      set(input, { "aria-invalid": "true" });
    }
  }
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => set(input, { "aria-invalid": null }));
  const caption = el("label", { "data-key": "c" }, label, input);
  const submit = el("button", { class: "button", "data-key": "k" }, phrase("lesson-go"));
  return el("form", { class: "inline-form", onsubmit }, caption, submit);
}

/** A message line for a screen whose state holds a remark. Each new one but the first is spoken. */
export function remarkLine() {
  const line = messageLine();
  /** @type {Remark | null} */
  let shown = null;
  /** @param {Remark} remark */
  function draw(remark) {
    if (remark !== shown) (shown ? line.say : line.show)(remark.text, remark.tone);
    shown = remark;
  }
  return { ...line, draw };
}

/**
 * Undo and Redo, for a lesson with a history.
 * @param {(action: "undo" | "redo") => unknown} act
 * @param {string} undoKey
 * @param {string} redoKey
 */
export function historyButtons(act, undoKey, redoKey) {
  const look = { compact: true, repeats: true };
  const undo = button(phrase("lesson-undo"), () => act("undo"), {
    ...look,
    icon: "undo",
    key: undoKey,
  });
  const redo = button(phrase("play-redo"), () => act("redo"), {
    ...look,
    icon: "redo",
    key: redoKey,
  });
  return {
    elements: [undo, redo],
    /** @param {{can_undo: boolean, can_redo: boolean}} view */
    draw({ can_undo, can_redo }) {
      enable(undo, can_undo);
      enable(redo, can_redo);
    },
  };
}

/**
 * Links to the student's other pieces of work, folded away. It is hidden while there are none.
 * @param {string} label
 */
export function otherWork(label) {
  const list = el("ul");
  const element = set(disclosure(label, "l", list), { class: "disclosure other-work" });
  /** @param {import("./types.js").OtherWork} other */
  const item = ({ name, keys }) =>
    el("li", {}, el("a", { href: href(Object.fromEntries(keys)) }, name));
  return {
    element,
    /** @param {import("./types.js").OtherWork[]} others */
    draw(others) {
      offer(element, others.length > 0);
      refill(list, others.map(item));
    },
  };
}

/**
 * For a lesson that knows only the usual rule: says so while the mirrored one is on.
 * @param {ScreenContext} context
 * @param {string} text
 */
export function usualRuleNote({ opened }, text) {
  return el("p", { class: "soft", hidden: !opened.link.mirrored }, text);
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
 * Scrolls to where the link says, and from then on keeps the link up to date. Call it once the
 * screen has all its rows.
 * @param {ScreenContext} context
 */
export function keepScroll({ params, signal, setParams }) {
  if (signal.aborted) return;
  if (params.has("scroll")) scrollTo(0, countParam(params, "scroll", Number.MAX_SAFE_INTEGER));
  let timer = 0;
  const cancel = () => clearTimeout(timer);
  function note() {
    cancel();
    setParams({ scroll: Math.round(scrollY) || null });
  }
  function noteSoon() {
    cancel();
    timer = window.setTimeout(note, SCROLL_REST_MS);
  }
  addEventListener("scroll", noteSoon, { signal });
  addEventListener("click", note, { signal, capture: true });
}

/**
 * Replaces the children of an element. The focus stays on the control of the same name.
 * @param {HTMLElement} holder
 * @param {Parameters<typeof fill>[1]} children
 */
export function refill(holder, children) {
  /** @param {Element} control */
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const focused = holder.contains(document.activeElement) && document.activeElement;
  fill(holder, children);
  if (!focused) return;
  const controls = /** @type {HTMLElement[]} */ ([...holder.querySelectorAll("a, button")]);
  controls.find((control) => nameOf(control) === nameOf(focused))?.focus({ preventScroll: true });
}

/**
 * The button at the end of a long list. The new members take its place, and the first of them the
 * focus.
 * @param {() => unknown} showMore
 * @param {() => HTMLElement[]} members something in each that can take the focus
 */
export function moreButton(showMore, members) {
  async function onPress() {
    const { length } = members();
    await showMore();
    members()[length]?.focus();
  }
  const control = button(phrase("lesson-show-more"), onPress, { key: "m" });
  const onPaper = phrase("lesson-more-on-paper");
  return el("div", { class: "show-more" }, control, el("p", {}, onPaper));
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
