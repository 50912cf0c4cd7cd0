// Sentences by their catalogue key, so that rewording one breaks no test.

import { phrase, useCatalogue } from "../web/shell/words.js";
import { serve } from "./harness.js";

/** Stands in for an argument that was left out. No sentence has this character. */
const ANYTHING = "\uffff";

const catalogues = {};
const server = await serve();
try {
  for (const lang of ["en", "es"]) {
    const body = JSON.stringify({ link: "", wanted: [lang] });
    const reply = await fetch(`${server.url}api/page/catalogue`, { method: "POST", body });
    catalogues[lang] = await reply.json();
  }
} finally {
  await server.stop();
}

/**
 * The sentence as the page writes it: `said("list-more", { count: 3 })` is "3 more". If an argument
 * is left out, the result is a RegExp in which that argument may be anything.
 */
export function said(key, given = {}, lang = "en") {
  useCatalogue(catalogues[lang]);
  const text = phrase(key, new Proxy(given, { get: (_, name) => given[name] ?? ANYTHING }));
  if (!text.includes(ANYTHING)) return text;
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(ANYTHING, ".+"));
}
