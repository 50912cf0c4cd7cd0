// Small choices that stay on this device. Each is plain text under a key of its own, so there is
// nothing to misread, and two tabs cannot erase each other's.

/** @typedef {"alone" | "name-1" | "name-2" | "public-address" | "projector" | "language"} Preference */

/**
 * What storage would not take, kept for as long as the page is open.
 * @type {Map<Preference, string>}
 */
const unsaved = new Map();

/** @param {Preference} name */
export function preference(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`divisor-nim.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Preference} name
 * @param {string} value
 */
export function setPreference(name, value) {
  try {
    localStorage.setItem(`divisor-nim.${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
