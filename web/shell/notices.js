// What floats above every screen: work in progress, a lost connection, and errors.

import { onStatus } from "../transport/index.js";
import { announce } from "./announce.js";
import { button } from "./controls.js";
import { el, inFront, part } from "./dom.js";
import { phrase } from "./words.js";

/** Work that ends sooner than this is never mentioned. */
const PATIENCE_MS = 300;

/**
 * @param {string} text
 * @param {...HTMLElement} extras
 */
function notice(text, ...extras) {
  const element = el("div", { class: "notice" }, el("span", {}, text), extras);
  // Controls must be within reach. Words alone outlast any dialog.
  (extras.length > 0 ? inFront("notices") : part("notices")).append(element);
  announce(text);
  return element;
}

/** @type {HTMLElement | undefined} */
let warning;

export function clearWarning() {
  warning?.remove();
}

/**
 * Shows a message until it is closed, or the screen changes.
 * @param {string} text
 */
export function warn(text) {
  clearWarning();
  warning = notice(text, button(phrase("notice-ok"), clearWarning));
}

/**
 * Whether an error only means that someone pressed Stop or left the screen.
 * @param {unknown} error
 */
export function wasStopped(error) {
  return error instanceof Error && error.name === "AbortError";
}

/**
 * Runs slow work, with its progress and a Stop button once it has taken a moment.
 * @template T
 * @param {string} label such as "Thinking"
 * @param {(options: import("../transport/index.js").CallOptions) => Promise<T>} work
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function whileBusy(label, work, signal) {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  const progress = el("progress", { "aria-label": label });
  /** @type {HTMLElement | undefined} */
  let shown;
  const timer = setTimeout(() => {
    shown = notice(`${label}…`, progress, button(phrase("notice-stop"), stop, { key: "x" }));
  }, PATIENCE_MS);
  try {
    return await work({
      signal: stopper.signal,
      onProgress: (fraction) => {
        progress.value = fraction;
      },
    });
  } finally {
    clearTimeout(timer);
    shown?.remove();
    signal?.removeEventListener("abort", stop);
  }
}

/** From now on, shows a lost connection and any error that no screen has handled. */
export function watchForTrouble() {
  /** @type {HTMLElement | undefined} */
  let away;
  onStatus((status) => {
    if (away) announce(phrase("connected-again"));
    away?.remove();
    away = status === "away" ? notice(phrase("notice-away")) : undefined;
  });
  addEventListener("unhandledrejection", (event) => {
    if (wasStopped(event.reason)) event.preventDefault();
    else warn(event.reason instanceof Error ? event.reason.message : String(event.reason));
  });
}
