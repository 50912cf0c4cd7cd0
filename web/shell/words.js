// Fills in the sentences of the catalogue, which club has read and sent.

/** @import { Catalogue, Piece } from "../types.js" */

/**
 * A number is a count: it chooses the plural, and gets thousands marks. A flag is `yes` or `no`.
 * @typedef {string | number | boolean} Argument
 */

/** Longer lists end with a count. */
const MOST_NAMED = 8;

/** @type {Catalogue | undefined} */
let catalogue;
/** @type {Intl.PluralRules} */
let plurals;

/** @param {Catalogue} next */
export function useCatalogue(next) {
  catalogue = next;
  plurals = new Intl.PluralRules(next.lang);
}

/** The code of the language in use, such as "es". */
export function language() {
  return catalogue?.lang ?? "en";
}

/** The languages on offer, each named in its own words. */
export function languages() {
  return catalogue?.offered ?? [];
}

/**
 * A message of the catalogue. Write the key and the names of the arguments out in the call, where
 * the catalogue's test reads them, and call this when drawing, since the language can change.
 * @param {string} key
 * @param {Record<string, Argument>} [given]
 */
export function phrase(key, given = {}) {
  return filled(message(key), given).join("");
}

/** @param {string} key */
function message(key) {
  const pieces = catalogue?.messages[key];
  if (!pieces) throw new Error(`The catalogue has no ${key}.`);
  return pieces;
}

/**
 * @param {Piece[]} pieces
 * @param {Record<string, Argument>} given
 * @returns {string[]}
 */
function filled(pieces, given) {
  return pieces.flatMap((piece) => {
    if (typeof piece === "string") return [piece];
    const value = given[piece.argument];
    if (!("variants" in piece)) return [typeof value === "number" ? grouped(value) : plain(value)];
    const plural = typeof value === "number" && plurals.select(value);
    const chosen = piece.variants.find(([name]) => name === plain(value) || name === plural);
    return filled((chosen ?? piece.variants[piece.otherwise])[1], given);
  });
}

/** @param {Argument} value */
function plain(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value);
}

/**
 * A count with thousands marks.
 * @param {number} count
 * @returns {string}
 */
export function grouped(count) {
  // The first toLocaleString loads tables, which a move should not wait for.
  if (count < Number(phrase("thousands-from"))) return String(count);
  return count.toLocaleString("en").replaceAll(",", phrase("thousands-mark"));
}

/**
 * "4", "4 and 12", "2, 4 and 12", or "2, 4, 6 and 30 more".
 * @param {string[]} values
 * @param {"and" | "or"} [joiner]
 */
export function inWords(values, joiner = "and") {
  const named = values.length > MOST_NAMED ? values.slice(0, MOST_NAMED - 2) : values;
  const count = values.length - named.length;
  const shown = count > 0 ? [...named, phrase("list-more", { count })] : named;
  if (shown.length < 2) return shown.join("");
  const [rest, last] = [shown.slice(0, -1).join(phrase("list-comma")), shown[shown.length - 1]];
  if (joiner === "and") return phrase("list-and", { rest, last });
  return phrase("list-or", { rest, last, digit: Number(last[0]) || 0, value: Number(last) || 0 });
}
