// Carries saved data between the browser's storage and the API, which reads and merges it.

import { ask, refusal } from "../shell/api.js";
import { part } from "../shell/dom.js";
import { warn } from "../shell/notices.js";
import { phrase } from "../shell/words.js";
import {
  folderOf,
  isWatched,
  slotKeys,
  store,
  stored,
  storedKeys,
  storedStudents,
  student,
} from "./storage.js";

/** @import { Change, Kept } from "./types.js" */

/** The most that saved data grows to: MAX_BYTES in club's lessons/saved/change.rs. */
const MOST_BYTES = 125_000;
/** Where version 2 kept boards and labels. */
const PLACES = "divisor-nim.places";
/** The changes that bring new work. Making one twice does no harm. */
const NEW_WORK = ["add", "add_rule", "keep", "tried", "helped", "finish"];

/**
 * What this tab knows of each student, which outlives a refused write or another tab's.
 * @type {Map<number, string>}
 */
const own = new Map();
/** @type {Promise<unknown> | null} */
let queue = null;
/** @type {Set<string>} */
const told = new Set();
/** Keeps in order the changes that wait from the same millisecond. */
let held = 1e6;
/** Why the last write failed, if it did. @type {string | null} */
let trouble = null;

/**
 * A warning goes when the screen changes, perhaps unread, so each screen gives it once.
 * @param {string} text
 */
function tellOnce(text) {
  const telling = `${part("screen").dataset.screen} ${text}`;
  if (!told.has(telling)) warn(text);
  told.add(telling);
}

/**
 * Whether a text is small enough to send.
 * @param {string} text
 */
export function fits(text, room = MOST_BYTES) {
  return bytes(text) <= room;
}

/** @param {string} text */
function bytes(text) {
  return new Blob([JSON.stringify(text)]).size;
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
    if (!fits(text, room)) return "";
    if (text === "" || /\p{Surrogate}/u.test(text)) return "damaged";
    room -= bytes(text);
    return text;
  });
  return texts.reverse();
}

/**
 * @param {number} who the student
 * @param {Change[]} changes
 * @returns {Promise<Kept>}
 */
async function merge(who, changes) {
  const keys = slotKeys(who);
  const slots = keys.map(stored);
  const mine = own.get(who) ?? null;
  const request = { slots: sendable(slots), own: slots.includes(mine) ? null : mine, changes };
  const kept = await ask("/api/page/saved", request);
  // Another tab may have written while the answer was on its way.
  if (keys.some((key, slot) => stored(key) !== slots[slot])) return merge(who, changes);
  if (kept.unreadable.length > 0)
    tellOnce(phrase("saved-left-alone", { causes: kept.unreadable.join(" ") }));
  if (changes.length > 0 || mine) {
    own.set(who, kept.text);
    write(keys[kept.slot], kept.text);
  }
  return kept;
}

/**
 * @param {string | undefined} key none, if every slot holds something unreadable
 * @param {string} text
 */
function write(key, text) {
  const outcome = !key ? "full" : stored(key) === text ? "stored" : store(key, text);
  trouble = outcome === "stored" ? null : outcome;
  const warning = storageWarning();
  if (warning) tellOnce(warning);
}

/** What to tell a student whose work is not being stored. */
export function storageWarning() {
  return trouble && phrase("saved-refused", { full: trouble === "full" });
}

/**
 * Stores new work as it was typed, in case the page closes while the server is away.
 * @param {Change} change
 * @returns {() => void} forgets it again
 */
export function hold(change) {
  if (!NEW_WORK.some((kind) => kind in Object(change))) return () => {};
  const key = `${folderOf(student())}waiting/${Date.now()}-${held++}-${Math.random()}`;
  store(key, JSON.stringify(change));
  return () => store(key, null);
}

/** Version 2's boards and labels are the first student's. Their key goes once they are stored. */
async function movePlaces() {
  const places = stored(PLACES);
  if (!places) return;
  try {
    await merge(1, [{ places }]);
    if (!trouble && stored(PLACES) === places) store(PLACES, null);
  } catch (error) {
    tellOnce(phrase("saved-left-alone", { causes: refusal(error) }));
  }
}

/** Makes the changes that an earlier page left waiting. */
async function catchUp() {
  const who = student();
  const waiting = storedKeys(`${folderOf(who)}waiting/`).sort();
  await movePlaces();
  for (const key of waiting) {
    try {
      const change = JSON.parse(stored(key) ?? "null");
      if (change) await merge(who, [change]);
    } catch (error) {
      const cause = error instanceof SyntaxError ? phrase("saved-earlier-damaged") : refusal(error);
      tellOnce(phrase("saved-earlier-lost", { cause }));
    }
    if (!trouble) store(key, null);
  }
}

/**
 * Everything that the student has saved, after some changes. Rejects if one is refused.
 * @param {...(Change | null | undefined | false)} given
 */
export function saved(...given) {
  const changes = given.flatMap((change) => change || []);
  const who = student();
  queue ??= catchUp().catch(() => {});
  const holds = changes.map(hold);
  const result = queue
    .then(() => merge(who, changes))
    .finally(() => {
      for (const forget of holds) forget();
    });
  queue = result.catch(() => {});
  return result;
}

/** The students who have saved something on this device, in order. */
export function students() {
  return [...new Set([...storedStudents(), ...own.keys()])].sort((a, b) => a - b);
}

/**
 * What has been done of one kind: "72" for "puzzle/72".
 * @param {string[]} done
 * @param {"puzzle" | "listed" | "same" | "nim" | "game" | "friend"} kind
 */
export function doneOf(done, kind) {
  return done.flatMap((name) => (name.startsWith(`${kind}/`) ? name.slice(kind.length + 1) : []));
}

/**
 * The pieces of work that have these keys, newest first.
 * @param {Kept} kept
 * @param {Record<string, string | null>} wanted null stands for a key that is absent
 */
export function workOf({ work }, wanted) {
  const pairs = Object.entries(wanted);
  return work.filter(({ keys }) => pairs.every(([key, is]) => (keys[key] ?? "") === (is ?? "")));
}

/**
 * Calls the listener when another tab changes the data, or the student.
 * @param {(kept: Kept) => void} listener
 * @param {AbortSignal} signal
 */
export function onSavedElsewhere(listener, signal) {
  /** @param {StorageEvent} event */
  async function onStorage({ key }) {
    if (!isWatched(key)) return;
    const kept = await saved();
    if (!signal.aborted) listener(kept);
  }
  addEventListener("storage", onStorage, { signal });
}
