// Where the student left off in the lessons whose work lives in their link.

import { preference, setPreference } from "../shell/preferences.js";

/** @typedef {Record<string, string | null | undefined>} Keys */

const MOST_KEPT = 40;
/** These tell one place from another. The other keys are the work done there. */
const NAMING = ["page", "n", "moves", "rule"];

/** The latest first. */
function places() {
  const lines = preference("places").split("\n").filter(Boolean);
  return lines.map((line) => Object.fromEntries(new URLSearchParams(line)));
}

/**
 * @param {Keys} place
 * @param {Keys} wanted
 * @param {string[]} names
 */
function agrees(place, wanted, names) {
  return names.every((name) => (place[name] ?? "") === (wanted[name] ?? ""));
}

/** @param {Keys} place */
function written(place) {
  const pairs = Object.entries(place).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return new URLSearchParams(pairs).toString();
}

/** @param {Keys} place */
export function rememberPlace(place) {
  const others = places().filter((other) => !agrees(other, place, NAMING));
  setPreference("places", [place, ...others].slice(0, MOST_KEPT).map(written).join("\n"));
}

/**
 * The latest place that has these keys.
 * @param {Keys} wanted
 * @returns {Keys | undefined}
 */
export function recallPlace(wanted) {
  return places().find((place) => agrees(place, wanted, Object.keys(wanted)));
}
