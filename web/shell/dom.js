// Builds elements from data. Text is always added as text, so nothing typed can become markup.

const LONGEST_FRAME_MS = 200;

/** @typedef {Node | string | number | null | undefined | false} Child */
/**
 * Attributes by name. A function under "onclick" and the like is a listener, a name that starts
 * with "--" is a custom property, true is an empty attribute, and false or null is none.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @returns {E}
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value === false || value === null || value === undefined)
      element.removeAttribute(name);
    else write(element, name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Screens draw everything at each change, and writing even the same value makes a browser work.
 * @param {Element} element
 * @param {string} name
 * @param {string} text
 */
function write(element, name, text) {
  if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/**
 * Replaces the children of an element. Lists are flattened, and false and null are left out.
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 * @returns {E}
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function el(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[T]}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * One of the fixed parts of index.html.
 * @param {"masthead" | "screen" | "notices" | "announcer"} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The open dialog that covers all the others, if there is one. */
export function frontDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/**
 * A part of the page, or its twin in the dialog that covers the page.
 * @param {"notices" | "announcer"} id
 */
export function inFront(id) {
  return frontDialog()?.querySelector(`[data-part="${id}"]`) ?? part(id);
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    const stop = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", stop);
      resolve();
    }, milliseconds);
    signal?.addEventListener("abort", stop, { once: true });
  });
}

/** Waits until the browser has drawn what has changed, unless the tab is out of sight. */
export function nextFrame() {
  const drawn = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return Promise.race([drawn, pause(LONGEST_FRAME_MS)]);
}

/**
 * Whether a key press belongs to a text box or a dialog, and not to the screen behind.
 * A board's box for moves takes keys only once a move has been begun.
 * @param {KeyboardEvent} event
 */
export function isTyping(event) {
  // The focus need not be in the dialog: a box that is left hands it to the body.
  if (frontDialog()) return true;
  const boxes = "input:not([type=checkbox], [type=radio], .move-box:placeholder-shown)";
  const selector = `${boxes}, textarea, select`;
  return event.target instanceof Element && event.target.closest(selector) !== null;
}
