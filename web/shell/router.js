// Shows the screen that the address asks for, and keeps the address true to the session.

import { latestOnly, refusal } from "./api.js";
import { el, fill, part, set } from "./dom.js";
import { followLanguage, isLinkedLanguage } from "./language.js";
import { clearWarning, warn } from "./notices.js";
import { setPreference } from "./preferences.js";
import { phrase } from "./words.js";

/** @import { Reading, SessionView } from "../types.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} ScreenContext
 * @property {HTMLElement} root a column to append to, which starts with the heading
 * @property {HTMLElement} heading
 * @property {URLSearchParams} params the keys of the link
 * @property {Reading} opened the game that those keys describe
 * @property {Session} session the players' own game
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

/** @typedef {Record<string, string | number | null | undefined>} LinkKeys null leaves a key out */

/** More than the rules read of a link, so that they say it was cut; less than a server refuses. */
export const LONGEST_SENT = 110_000;

/**
 * The settings in force, which every link inside the page carries.
 * @type {LinkKeys}
 */
let standing = {};
/** @type {(hash: string, round: number | null) => unknown} */
let open = () => {};

/**
 * A link such as "#page=puzzles&puzzle=72", with the settings in force that `keys` does not name.
 * @param {LinkKeys} keys
 */
export function href(keys) {
  return join({ ...keys, ...standing, ...keys });
}

/** @param {LinkKeys} keys */
function join(keys) {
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
 * @param {"pushState" | "replaceState"} method
 * @param {string} hash
 * @param {object | null} state
 */
function write(method, hash, state) {
  try {
    // In a frame, a bare "#" would be relative to the host page.
    history[method](state, "", location.href.split("#")[0] + hash);
  } catch {
    // Some browsers refuse very rapid changes. The next change carries the whole game again.
  }
}

/**
 * Changes the address without redrawing.
 * @param {string} hash
 */
export function replaceLink(hash) {
  write("replaceState", hash, history.state);
}

/**
 * Opens a link as a new step in the browser's history.
 * @param {string} hash
 */
export function go(hash) {
  write(hash === (location.hash || "#") ? "replaceState" : "pushState", hash, null);
  return open(hash, null);
}

/**
 * Shows the same screen in another language, and keeps that choice on this device.
 * @param {string} lang the code of one of `languages()`
 */
export function switchLanguage(lang) {
  setPreference("language", lang);
  const others = location.hash.split(/[#&]/).filter((pair) => pair && !/^lang=/i.test(pair));
  replaceLink(`#${[...others, `lang=${lang}`].join("&")}`);
  return open(location.hash, history.state?.round ?? null);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void go(link.getAttribute("href") ?? "#");
}

/**
 * @typedef {object} Site
 * @property {Session} session
 * @property {Screen[]} screens those that a `page` key can name
 * @property {(view: SessionView) => Screen} gameScreen the screen for each step of a game
 * @property {() => void} onSettings called when links have other settings to carry, or the
 *   language has changed
 */

/** @param {Site} site */
export function startRouter({ session, screens, gameScreen, onSettings }) {
  const root = part("screen");
  const nextSignal = latestOnly();
  let hasShown = false;

  /** @param {LinkKeys} keys */
  function setStanding(keys) {
    if (join(keys) === join(standing) && hasShown) return;
    standing = keys;
    onSettings();
  }

  /**
   * @param {Screen} screen
   * @param {Reading} opened
   * @param {AbortSignal} signal
   */
  function mount(screen, opened, signal) {
    const params = new URLSearchParams(opened.keys);
    /** @param {LinkKeys} changes */
    function setParams(changes) {
      if (signal.aborted) return;
      for (const [key, value] of Object.entries(changes)) {
        if (value === null || value === undefined) params.delete(key);
        else params.set(key, String(value));
        if (key === "view") setStanding({ ...standing, view: value === "list" ? null : value });
      }
      replaceLink(join(Object.fromEntries(params)));
    }
    const heading = el("h1", { tabindex: -1 }, screen.title);
    fill(set(root, { class: screen.layout, "data-screen": screen.name, inert: false }), heading);
    scrollTo(0, 0);
    document.title = phrase("page-title", { screen: screen.title });
    const mounting = screen.mount({ root, heading, params, opened, session, signal, setParams });
    if (hasShown && !root.contains(document.activeElement)) heading.focus();
    hasShown = true;
    return mounting;
  }

  /**
   * Shows the session's game. Each action then rewrites the address, or moves on to a new screen.
   * @param {AbortSignal} signal
   */
  function showGame(signal) {
    const first = session.view();
    session.watch((view) => {
      const movedOn = view.step !== first.step || view.link.n !== first.link.n;
      write(movedOn ? "pushState" : "replaceState", view.hash, { round: view.round });
      setStanding(Object.fromEntries(view.standing));
      if (!movedOn) return;
      clearWarning();
      // Ending this screen's watch must come first, and the next must start after this answer.
      const next = nextSignal();
      queueMicrotask(() => showGame(next));
    }, signal);
    return mount(gameScreen(first), { keys: [], link: first.link, dropped: [] }, signal);
  }

  /**
   * @param {string} hash
   * @param {number | null} round
   * @returns {Promise<Reading>}
   */
  async function read(hash, round) {
    const link = hash.slice(0, LONGEST_SENT);
    const { outcome } = await session.act({ kind: "open", link, round, given: 0 });
    const opened = /** @type {Reading} */ (outcome.opened);
    if (!isLinkedLanguage(opened.link.lang)) {
      await followLanguage(link);
      onSettings();
      // What the rules said of the link was in the language before.
      return read(hash, session.view().round);
    }
    const { page, ...others } = Object.fromEntries(opened.keys);
    if (page === undefined || page === "review" || screens.some(({ name }) => name === page)) {
      return opened;
    }
    const game = await read(join(others), round);
    return { ...game, dropped: [...game.dropped, phrase("page-unknown")] };
  }

  open = async (hash, round) => {
    const signal = nextSignal();
    // The old screen no longer answers, so it must not take a key or a tap.
    root.inert = true;
    const opened = await read(hash, round).catch(async (error) => {
      const reason = refusal(error);
      return { ...(await read("#", null)), dropped: [reason] };
    });
    if (signal.aborted) return;
    const named = screens.find(({ name }) => name === Object.fromEntries(opened.keys).page);
    clearWarning();
    if (opened.dropped.length > 0 && (!named || named.readsGame)) warn(opened.dropped.join(" "));
    if (!named) return showGame(signal);
    const view = session.view();
    write("replaceState", location.hash, { ...history.state, round: view.round });
    setStanding(Object.fromEntries(view.standing));
    return mount(named, opened, signal);
  };

  const openAddress = () => open(location.hash, history.state?.round ?? null);
  addEventListener("popstate", openAddress);
  document.addEventListener("click", followLink);
  return openAddress();
}
