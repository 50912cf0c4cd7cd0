// Small pictures of the pages that will be printed.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { el, fill, pause, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { TypedOrder } from "./types.js" */

/** A box that is being typed in is not drawn at every key. */
const TYPING_MS = 400;

/**
 * @param {() => unknown} onLoad called when other pages have come
 * @param {AbortSignal} signal
 */
export function createPreview(onLoad, signal) {
  const element = el("section", { class: "preview", "aria-label": phrase("print-preview") });
  const nextSignal = latestOnly(signal);
  /** @type {{letter: string, image: HTMLElement}[]} */
  let pages = [];

  /**
   * Fetches the whole pack, so that a tick shows at once.
   * @param {TypedOrder} order
   * @param {boolean} isTyping
   */
  async function load(order, isTyping) {
    const stop = nextSignal();
    pages = [];
    set(element, { "aria-busy": "true" });
    try {
      if (isTyping) await pause(TYPING_MS, stop);
      const drawn = await ask("/api/page/preview", order, { signal: stop });
      pages = drawn.map(({ letter, svg }) => {
        const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
        return { letter, image: el("img", { src, alt: phrase("print-preview-page", { letter }) }) };
      });
      fill(element, ...pages.map(({ image }) => image));
    } catch (error) {
      if (stop.aborted) return;
      fill(element, el("p", { role: "alert" }, refusal(error)));
    }
    set(element, { "aria-busy": null });
    onLoad();
  }

  /** @param {string} ticked */
  function show(ticked) {
    for (const { letter, image } of pages) image.hidden = !ticked.includes(letter);
  }

  /** The letter of each page's sheet. */
  const letters = () => pages.map(({ letter }) => letter);
  return { element, load, show, letters };
}
