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
 * The players' session, which knows the settings and writes every address.
 * @type {Session}
 */
let tab;
/** The `page` that is open, or "" for a step of the game. */
let shown = "";
/**
 * Run the week shows other screens inside its own steps. The address bar then has this link, the
 * step's. The link of the screen inside is kept in the history's state, where a reload finds it.
 * @type {string | null}
 */
let outer = null;
/** @type {(hash: string, round: number | null) => unknown} */
let open = () => {};
/** @type {(hash: string) => unknown} */
let place = () => {};

/**
 * Keys as text to send to the API, which tidies it into the address.
 * @param {LinkKeys} keys
 */
export function request(keys) {
  const named = Object.entries(keys).filter(([, value]) => value !== null && value !== undefined);
  // In a link "+" is a plus, and not a space.
  return `#${new URLSearchParams(/** @type {string[][]} */ (named))}`.replaceAll("+", "%20");
}

/**
 * A link that the API wrote, with some keys changed.
 * @param {string} hash
 * @param {LinkKeys} keys
 */
export function withKeys(hash, keys) {
  return request({ ...keys, ...Object.fromEntries(keysOf(hash)), ...keys });
}

/**
 * A link such as "#page=puzzles&puzzle=72", with the tab's settings. During a visit, a link to the
 * same page, or to a page about a board, stays in the visit.
 * @param {LinkKeys} keys
 */
export function href(keys) {
  const { standing, staying } = tab.view();
  const stays = keys.page && (keys.page === shown || keys.n);
  return request({ ...keys, ...Object.fromEntries(stays ? staying : standing), ...keys });
}

/**
 * A link whose settings hold for what it opens and no further, with a way back to this page.
 * @param {LinkKeys} keys
 */
export function visit(keys) {
  const { standing } = tab.view();
  return request({ ...keys, ...Object.fromEntries(standing), from: shown || null, ...keys });
}

/**
 * A link to a page as it last stood in this tab.
 * @param {string} page
 */
export function lastPlace(page) {
  return tab.view().places[page] ?? href({ page });
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {string} hash
 * @param {object | null} state
 */
function write(method, hash, state) {
  const whole = { ...state, inner: outer && hash };
  try {
    // In a frame, a bare "#" would be relative to the host page.
    history[method](whole, "", location.href.split("#")[0] + (outer ?? hash));
  } catch {
    // Some browsers refuse very rapid changes. The next change carries the whole game again.
  }
}

/**
 * The link of the screen that is open.
 * @returns {string}
 */
function here() {
  return history.state?.inner ?? location.hash;
}

/** The link of the page that the open screen is inside, if there is one. */
export function outerAddress() {
  return outer;
}

/**
 * Changes that link, and leaves the screen inside as it is.
 * @param {string} hash
 */
export function replaceOuterAddress(hash) {
  outer = hash;
  write("replaceState", here(), history.state);
}

/**
 * Changes the address without redrawing.
 * @param {string} hash
 */
export function replaceLink(hash) {
  return place(hash);
}

/**
 * Opens a link as a new step in the browser's history. Inside another page it stays inside, unless
 * it leads to that page.
 * @param {string} hash
 */
export function go(hash) {
  const leaves = outer && keysOf(hash).get("page") === keysOf(outer).get("page");
  return goInside(leaves ? null : outer, hash);
}

/**
 * @param {string | null} around the link of the page to show it inside
 * @param {string} hash
 * @param {boolean} [replace] takes the place of the present step of the history
 */
export async function goInside(around, hash, replace = false) {
  // The step that is left must first get its last address.
  part("screen").inert = true;
  await tab.settled();
  const isHere = around === outer && String(keysOf(hash)) === String(keysOf(here()));
  outer = around;
  write(replace || isHere ? "replaceState" : "pushState", hash, null);
  return open(hash, null);
}

/** @param {string} hash */
export function keysOf(hash) {
  return new URLSearchParams(hash.slice(1));
}

/**
 * Shows the same screen in another language, and keeps that choice on this device.
 * @param {string} language the code of one of `languages()`
 */
export async function switchLanguage(language) {
  setPreference("language", language);
  await tab.act({ kind: "speak", language });
  return open(here(), history.state?.round ?? tab.view().round);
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
 * @property {(view: SessionView) => void} drawLinks fits the links around the screen
 *   to the session and the language
 */

/** @param {Site} site */
export async function startRouter({ session, screens, gameScreen, drawLinks }) {
  const root = part("screen");
  const nextSignal = latestOnly();
  let hasShown = false;
  tab = session;

  /**
   * @param {Screen} screen
   * @param {Reading} opened
   * @param {AbortSignal} signal
   */
  function mount(screen, opened, signal) {
    const params = new URLSearchParams(opened.keys);
    place = async (link) => {
      if (signal.aborted) return;
      const { outcome, view } = await session.act({ kind: "place", link });
      if (signal.aborted) return;
      write("replaceState", outcome.address ?? link, history.state);
      drawLinks(view);
    };
    /** @param {LinkKeys} changes */
    function setParams(changes) {
      if (signal.aborted) return;
      const before = String(params);
      for (const [key, value] of Object.entries(changes)) {
        if (value === null || value === undefined) params.delete(key);
        else params.set(key, String(value));
      }
      if (String(params) !== before) place(request(Object.fromEntries(params)));
    }
    const heading = el("h1", { tabindex: -1 }, screen.title);
    fill(set(root, { class: screen.layout, "data-screen": screen.name, inert: false }), heading);
    scrollTo(0, 0);
    document.title = phrase("page-title", { screen: screen.title });
    const mounting = screen.mount({ root, heading, params, opened, session, signal, setParams });
    // The page around a screen keeps the focus, so that its Next can be pressed again.
    const keepsFocus = document.activeElement?.closest("#screen, #lead:not([hidden])");
    if (hasShown && !keepsFocus) heading.focus();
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
      drawLinks(view);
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
   * @returns {Promise<{opened: Reading, address: string | null}>}
   */
  async function read(hash, round) {
    const link = hash.slice(0, LONGEST_SENT);
    const { outcome, view } = await session.act({ kind: "open", link, round });
    const opened = /** @type {Reading} */ (outcome.opened);
    if (!isLinkedLanguage(opened.link.lang)) {
      await followLanguage(request({ lang: opened.link.lang }));
      // What the API said of the link was in the language before.
      return read(hash, view.round);
    }
    const { page, ...others } = Object.fromEntries(opened.keys);
    if (page === undefined || page === "review" || screens.some(({ name }) => name === page)) {
      return { opened, address: outcome.address };
    }
    return withRemark(await read(request(others), round), phrase("page-unknown"));
  }

  /**
   * @param {Awaited<ReturnType<typeof read>>} found
   * @param {string} remark
   */
  function withRemark({ opened, address }, remark) {
    return { opened: { ...opened, dropped: [...opened.dropped, remark] }, address };
  }

  open = async (hash, round) => {
    const signal = nextSignal();
    // The old screen no longer answers, so it must not take a key or a tap.
    root.inert = true;
    clearWarning();
    const { opened, address } = await read(hash, round).catch(async (error) => {
      const reason = refusal(error);
      return withRemark(await read("#", null), reason);
    });
    if (signal.aborted) return;
    const named = screens.find(({ name }) => name === Object.fromEntries(opened.keys).page);
    shown = named?.name ?? "";
    if (opened.dropped.length > 0 && (!named || named.readsGame)) warn(opened.dropped.join(" "));
    if (!named) return showGame(signal);
    const view = session.view();
    write("replaceState", address ?? hash, { ...history.state, round: view.round });
    // A game that was set up leads to the set-up again, which needs no way back to itself.
    drawLinks(view.back?.page === shown ? { ...view, back: null } : view);
    // The address has the language of today, which an old step of the history may not.
    const keys = [...keysOf(address ?? hash)];
    return mount(named, { ...opened, keys }, signal);
  };

  const findOuter = () => (history.state?.inner ? location.hash : null);
  outer = findOuter();
  // A reload may have come between a change of place and its address.
  const unwritten = (await session.recovered)?.outcome.address;
  if (unwritten && history.state?.round === session.view().round) {
    write("replaceState", unwritten, history.state);
  }
  function openAddress() {
    outer = findOuter();
    return open(here(), history.state?.round ?? null);
  }
  addEventListener("popstate", openAddress);
  document.addEventListener("click", followLink);
  return openAddress();
}
