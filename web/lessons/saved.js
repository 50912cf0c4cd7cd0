// Carries saved data between the browser's storage and the rules, which read and merge it.

import { ask, refusal } from "../shell/api.js";
import { warn } from "../shell/notices.js";
import { phrase } from "../shell/words.js";

/** @import { Change, Kept } from "./types.js" */

const KEYS = Array.from({ length: 8 }, (_, slot) => `divisor-nim/saved/${slot}`);
/** With this tab's own copy, this much still fits in one request. Full lists are less. */
const MOST_BYTES = 110_000;
/** New work waits under keys that start with this, until the rules have answered. */
const WAITING = "divisor-nim/waiting/";

/** What this tab knows, which outlives a refused write or another tab's. @type {string | null} */
let own = null;
/** @type {Promise<unknown> | null} */
let queue = null;
/** @type {Set<string>} */
const told = new Set();

/** @param {string} text */
function tellOnce(text) {
  if (!told.has(text)) warn(text);
  told.add(text);
}

function readSlots() {
  try {
    return KEYS.map((key) => localStorage.getItem(key));
  } catch {
    return [];
  }
}

/**
 * Blanks the texts that are too large for a request, and puts a stand-in for those that are empty
 * or not Unicode. The later slots come first, since they took over from the earlier ones.
 * @param {(string | null)[]} slots
 */
function sendable(slots) {
  let room = MOST_BYTES;
  const texts = [...slots].reverse().map((text) => {
    if (text === null) return null;
    const { size } = new Blob([JSON.stringify(text)]);
    if (size > room) return "";
    if (text === "" || /\p{Surrogate}/u.test(text)) return "damaged";
    room -= size;
    return text;
  });
  return texts.reverse();
}

/** @param {Kept} kept */
function write({ slot, text }) {
  try {
    if (slot < KEYS.length) localStorage.setItem(KEYS[slot], text);
    return slot < KEYS.length;
  } catch {
    return false;
  }
}

/**
 * @param {Change | null} change
 * @returns {Promise<Kept>}
 */
async function merge(change) {
  const slots = readSlots();
  const kept = await ask("/api/page/saved", { slots: sendable(slots), own, change });
  // Another tab may have written while the answer was on its way.
  if (readSlots().some((text, slot) => text !== slots[slot])) return merge(change);
  if (kept.unreadable.length > 0)
    tellOnce(phrase("saved-left-alone", { causes: kept.unreadable.join(" ") }));
  if (change || own) {
    own = kept.text;
    if (own !== slots[kept.slot] && !write(kept)) {
      tellOnce(phrase("saved-refused"));
    }
  }
  return kept;
}

/**
 * Stores new work as it was typed, in case the page closes while the server is away. Making such a
 * change twice does no harm.
 * @param {Change | null} change
 * @returns {() => void} forgets it again
 */
function hold(change) {
  const isNewWork = ["add", "add_rule", "finish"].some((kind) => kind in Object(change));
  if (!isNewWork) return () => {};
  const key = `${WAITING}${Date.now()}-${Math.random()}`;
  try {
    localStorage.setItem(key, JSON.stringify(change));
    return () => localStorage.removeItem(key);
  } catch {
    return () => {};
  }
}

function waitingKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(WAITING));
  } catch {
    return [];
  }
}

/** Makes the changes that an earlier page left waiting. */
async function catchUp() {
  for (const key of waitingKeys().sort()) {
    try {
      await merge(JSON.parse(localStorage.getItem(key) ?? "null"));
    } catch (error) {
      const cause = error instanceof SyntaxError ? phrase("saved-earlier-damaged") : refusal(error);
      tellOnce(phrase("saved-earlier-lost", { cause }));
    }
    localStorage.removeItem(key);
  }
}

/**
 * Everything saved, after an optional change.
 * @param {Change | null} [change]
 */
export function saved(change = null) {
  queue ??= catchUp();
  const forget = hold(change);
  const result = queue.then(() => merge(change)).finally(forget);
  queue = result.catch(() => {});
  return result;
}

/**
 * What has been done of one kind: "72" for "puzzle/72".
 * @param {string[]} done
 * @param {"puzzle" | "listed" | "same" | "nim"} kind
 */
export function doneOf(done, kind) {
  return done.flatMap((name) => (name.startsWith(`${kind}/`) ? name.slice(kind.length + 1) : []));
}

/**
 * Calls the listener when another tab changes the data.
 * @param {(kept: Kept) => void} listener
 * @param {AbortSignal} signal
 */
export function onSavedElsewhere(listener, signal) {
  /** @param {StorageEvent} event */
  async function onStorage({ key }) {
    if (key === null || !KEYS.includes(key)) return;
    const kept = await saved();
    if (!signal.aborted) listener(kept);
  }
  addEventListener("storage", onStorage, { signal });
}
