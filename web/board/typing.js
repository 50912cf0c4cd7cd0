// The box for a typed move. Whatever is typed anywhere on the screen goes into it.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { catchTyping } from "../shell/keys.js";
import { phrase } from "../shell/words.js";

/**
 * @typedef {object} Finder
 * @property {() => Promise<string>} n the board, once it is on show
 * @property {(value: string) => number} indexOf
 * @property {() => void} leave moves the focus to the tiles
 */

/** @typedef {Finder & ReturnType<typeof import("./moves.js").moveMaker>} Typist */

/**
 * @param {Typist} typist
 * @param {AbortSignal} signal
 */
export function moveBox(typist, signal) {
  const input = el("input", {
    class: "move-box",
    "aria-label": phrase("board-type-label"),
    placeholder: phrase("board-type-placeholder"),
    tabindex: -1,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const nextPreview = latestOnly(signal);

  /**
   * @param {string} text
   * @param {AbortSignal} stop
   */
  async function read(text, stop) {
    const request = { n: await typist.n(), text };
    return typist.indexOf(await ask("/api/page/typed-move", request, { signal: stop }));
  }

  async function preview() {
    const stop = nextPreview();
    // Half-typed text is no mistake.
    const index = input.value.trim() ? await read(input.value, stop).catch(() => null) : null;
    if (!stop.aborted) typist.point(index, "keys");
  }

  function clear() {
    if (!input.value) return;
    input.value = "";
    void preview();
  }

  /** @param {string} text */
  async function enter(text) {
    try {
      await typist.pick(() => read(text, signal));
    } catch (error) {
      if (!signal.aborted) typist.refuse(refusal(error));
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, isComposing }) {
    const text = input.value.trim();
    if (isComposing || (key !== "Enter" && key !== "Escape")) return;
    clear();
    if (key === "Enter" && text) void enter(text);
  }

  /** @param {KeyboardEvent} event */
  function onArrow(event) {
    if (event.target !== input || input.value || event.defaultPrevented) return;
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    typist.leave();
  }

  input.addEventListener("input", preview);
  input.addEventListener("keydown", onKey);
  // On the window, so that a screen's own use of the arrows comes first.
  addEventListener("keydown", onArrow, { signal });
  catchTyping(input, signal);
  return {
    element: input,
    /**
     * Previews the text again, for a board that was redrawn or has come free.
     * @param {boolean} isNewPosition drops text that was left behind
     */
    follow(isNewPosition) {
      if (isNewPosition && input !== document.activeElement) input.value = "";
      if (input.value) void preview();
    },
  };
}
