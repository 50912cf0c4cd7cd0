// Shows the screen that the part of the address after # asks for.

import { ask, latestOnly } from "./api.js";
import { el, fill, part, set } from "./dom.js";
import { clearWarning, warn } from "./notices.js";

/**
 * @typedef {object} ScreenContext
 * @property {HTMLElement} root a column to append to, which starts with the heading
 * @property {HTMLElement} heading
 * @property {URLSearchParams} params the keys of the link
 * @property {import("../types.js").Opened} opened the game that those keys describe
 * @property {AbortSignal} signal aborted when the screen is left
 * @property {(changes: LinkKeys) => void} setParams changes the link in place, with no redraw
 */

/**
 * @typedef {object} Screen
 * @property {string} name the link's `page` key
 * @property {string} title
 * @property {string} [blurb] a sentence that lists the screen under Explore
 * @property {"fill" | "narrow"} [layout] the window's full height, or a column for reading
 * @property {boolean} [readsGame] whether to say what was dropped from a damaged game link
 * @property {(context: ScreenContext) => unknown} mount
 */

/** More than the rules read of a link, so that they say it was cut; less than a server refuses. */
const LONGEST_SENT = 110_000;

/** @typedef {Record<string, string | number | null | undefined>} LinkKeys null leaves a key out */

/**
 * A link such as "#page=review&n=12&moves=4,3".
 * @param {LinkKeys} keys
 */
export function href(keys) {
  const pairs = Object.entries(keys).flatMap(([key, value]) =>
    value === null || value === undefined ? [] : [`${encode(key)}=${encode(String(value))}`],
  );
  return `#${pairs.join("&")}`;
}

/** @param {string} text */
function encode(text) {
  return encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%5E", "^");
}

/**
 * Changes the address without redrawing.
 * @param {string} hash
 */
export function replaceLink(hash) {
  try {
    history.replaceState(null, "", hash);
  } catch {
    // Some browsers refuse very rapid changes. The next change carries the whole game again.
  }
}

/**
 * Opens a link as a new step in the browser's history.
 * @param {string} hash
 */
export function go(hash) {
  if (hash === (location.hash || "#")) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

/**
 * @param {Screen[]} screens those that a `page` key can name
 * @param {(opened: import("../types.js").Opened) => Screen} gameScreen chooses for other links
 */
export function startRouter(screens, gameScreen) {
  const root = part("screen");
  const nextSignal = latestOnly();

  /** @param {boolean} moveFocus */
  async function open(moveFocus) {
    const signal = nextSignal();
    // The old screen no longer answers, so it must not take a key or a tap.
    root.inert = true;
    const link = location.hash.slice(0, LONGEST_SENT);
    let opened;
    try {
      opened = await ask("/api/page/open", { link }, { signal });
    } finally {
      if (!signal.aborted) root.inert = false;
    }
    const params = new URLSearchParams(opened.keys);
    const named = screens.find((screen) => screen.name === params.get("page"));
    const screen = named ?? gameScreen(opened);

    clearWarning();
    const notes = !named || named.readsGame ? [...opened.dropped] : [];
    if (!named && params.has("page")) notes.push("This link names a page that is not here.");
    if (notes.length > 0) warn(notes.join(" "));

    const heading = el("h1", { tabindex: -1 }, screen.title);
    fill(set(root, { class: screen.layout, "data-screen": screen.name }), heading);
    scrollTo(0, 0);
    /** @param {LinkKeys} changes */
    function setParams(changes) {
      if (signal.aborted) return;
      for (const [key, value] of Object.entries(changes)) {
        if (value === null || value === undefined) params.delete(key);
        else params.set(key, String(value));
      }
      replaceLink(href(Object.fromEntries(params)));
    }
    document.title = `${screen.title} · Divisor nim`;
    const mounting = screen.mount({ root, heading, params, opened, signal, setParams });
    if (moveFocus && !root.contains(document.activeElement)) heading.focus();
    await mounting;
  }

  addEventListener("hashchange", () => open(true));
  return open(false);
}
