// Carries saved data between the browser's storage and the rules, which read and merge it.

import { ask } from "../shell/api.js";
import { warn } from "../shell/notices.js";

/** @import { Change, Kept } from "./types.js" */

const KEYS = Array.from({ length: 8 }, (_, slot) => `divisor-nim/saved/${slot}`);
const LONGEST_TEXT = 100_000;

/** What this tab knows, which outlives a refused write or another tab's. @type {string | null} */
let own = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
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
 * A text that could not be sent counts as unreadable.
 * @param {string | null} text
 */
function sendable(text) {
  return text !== null && (text.length > LONGEST_TEXT || /\p{Surrogate}/u.test(text)) ? "" : text;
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
  const kept = await ask("/api/page/saved", { slots: slots.map(sendable), own, change });
  // Another tab may have written while the answer was on its way.
  if (readSlots().some((text, slot) => text !== slots[slot])) return merge(change);
  if (kept.unreadable > 0) tellOnce("Some saved work cannot be read. It has been left untouched.");
  if (change || own) {
    own = kept.text;
    if (own !== slots[kept.slot] && !write(kept)) {
      tellOnce("This browser is not saving your work. You can carry on until you close the tab.");
    }
  }
  return kept;
}

/**
 * Everything saved, after an optional change.
 * @param {Change | null} [change]
 */
export function saved(change = null) {
  const result = queue.then(() => merge(change));
  queue = result.catch(() => {});
  return result;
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
