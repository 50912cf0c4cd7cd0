// Chooses the language: the link's, or else this device's choice, or else the browser's.

import { call } from "../transport/index.js";
import { preference } from "./preferences.js";
import { useCatalogue } from "./words.js";

/**
 * What the link named when the catalogue was fetched.
 * @type {string | null}
 */
let linked = null;

/** @param {string | null} lang the language that a link names */
export function isLinkedLanguage(lang) {
  return lang === linked;
}

/**
 * Fetches the catalogue that goes with a link.
 * @param {string} link
 */
export async function followLanguage(link) {
  const wanted = [preference("language"), ...navigator.languages];
  /** @type {import("../types.js").Catalogue} */
  const catalogue = await call("/api/page/catalogue", { link, wanted });
  linked = catalogue.linked;
  useCatalogue(catalogue);
  document.documentElement.lang = catalogue.lang;
}
