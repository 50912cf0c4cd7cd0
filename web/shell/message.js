// The line in which a screen talks to the players.

import { announce } from "./announce.js";
import { el, fill, set } from "./dom.js";

/** @typedef {"plain" | "hint" | "good" | "bad"} Tone */
/** @typedef {ReturnType<typeof messageLine>} MessageLine */

/** Where the line has a fixed height, long text shrinks by these steps. */
const SIZES = [1, 0.9, 0.82, 0.76];

export function messageLine() {
  const words = el("span");
  const element = el("p", { class: "message" }, words);
  /** @type {[string, Tone]} */
  let standing = ["", "plain"];
  let frame = 0;

  const overflows = () => element.scrollHeight > element.clientHeight + 1;

  /** Only what stands may take room from the board: a first tap's remark must move no tile. */
  function fit() {
    const mayGrow = words.textContent === standing[0];
    if (mayGrow) set(element, { "--grown": null });
    const fits = SIZES.some((size) => set(element, { "--fit": size }) && !overflows());
    if (!fits && mayGrow) set(element, { "--grown": `${words.offsetHeight + 8}px` });
    set(element, { tabindex: !fits && overflows() && 0 });
    if (!fits) element.scrollTop = 0;
  }
  /** Measuring makes the browser lay the page out, so it waits until the frame's changes are made. */
  function fitSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  }
  new ResizeObserver(fitSoon).observe(element);

  /**
   * @param {string} text
   * @param {Tone} tone
   */
  function write(text, tone) {
    set(element, { "data-tone": tone });
    if (text === words.textContent) return;
    fill(words, text);
    fitSoon();
  }

  /**
   * Shows the text without speaking it.
   * @param {string} text
   * @param {Tone} [tone]
   */
  function show(text, tone = "plain") {
    standing = [text, tone];
    write(text, tone);
  }

  return {
    element,
    show,
    /**
     * Shows the text, and speaks it to screen readers.
     * @param {string} text
     * @param {Tone} [tone]
     */
    say(text, tone) {
      show(text, tone);
      announce(text);
    },
    /**
     * Shows a passing remark, or with null goes back to what was shown before.
     * @param {string | null} text
     * @param {Tone} [tone]
     */
    aside(text, tone = "plain") {
      if (text === null) write(...standing);
      else write(text, tone);
    },
    /** Whether what stands is only the story so far, which a passing remark may cover. */
    isPlain: () => standing[1] === "plain",
  };
}
