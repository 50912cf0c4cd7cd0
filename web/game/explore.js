import { el } from "../shell/dom.js";
import { href } from "../shell/router.js";

/** @import { Screen } from "../shell/router.js" */

/**
 * The way to every screen that has a blurb.
 * @param {Screen[]} screens
 * @returns {Screen}
 */
export function explore(screens) {
  /** @param {Screen} screen */
  const card = ({ name, title, blurb }) =>
    el(
      "a",
      { class: "card", href: href({ page: name }) },
      el("h2", {}, title),
      el("p", { class: "soft" }, blurb),
    );
  return {
    name: "explore",
    title: "Explore",
    mount({ root }) {
      root.append(
        el("p", { class: "lead soft" }, "Play a few games first. Some of these give secrets away."),
        el("div", { class: "cards" }, screens.filter((screen) => screen.blurb).map(card)),
      );
    },
  };
}
