import { el } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { downloadButton } from "./offline-file.js";

const keysAndUses = () => [
  [phrase("about-key-arrows"), phrase("about-use-arrows")],
  [phrase("about-key-enter"), phrase("about-use-enter")],
  [phrase("about-key-digits"), phrase("about-use-digits")],
  [phrase("about-key-pages"), phrase("about-use-pages")],
  [phrase("about-key-undo"), phrase("about-use-undo")],
  [phrase("about-key-letters"), phrase("about-use-letters")],
  [phrase("about-key-escape"), phrase("about-use-escape")],
];

/**
 * @param {string} title
 * @param {...(string | HTMLElement)} parts a string is a paragraph
 */
function section(title, ...parts) {
  const content = parts.map((part) => (typeof part === "string" ? el("p", {}, part) : part));
  return el("section", { class: "card stack" }, el("h2", {}, title), content);
}

/** @type {import("../shell/router.js").Screen} */
export const about = {
  name: "about",
  get title() {
    return phrase("about-title");
  },
  layout: "narrow",
  mount({ root }) {
    const keys = keysAndUses().flatMap(([key, use]) => [el("dt", {}, key), el("dd", {}, use)]);
    root.append(
      section(phrase("about-rules"), phrase("about-rules-usual"), phrase("about-rules-mirrored")),
      section(
        phrase("about-names"),
        phrase("about-names-text"),
        el(
          "ul",
          { class: "sources", translate: "no" },
          el(
            "li",
            {},
            "F. Schuh, “Spel van delers”, Nieuw Tijdschrift voor Wiskunde 39 (1952), 299–304.",
          ),
          el(
            "li",
            {},
            "D. Gale, “A curious Nim-type game”, American Mathematical Monthly 81 (1974), 876–879.",
          ),
        ),
      ),
      section(phrase("about-keys"), el("dl", { class: "keys" }, keys)),
      section(
        phrase("about-data"),
        phrase("about-data-text"),
        el("div", { class: "row" }, downloadButton()),
      ),
    );
  },
};
