import { el } from "../shell/dom.js";
import { href } from "../shell/router.js";

/** @import { Screen } from "../shell/router.js" */

/** In projector mode the cards take these letters in turn. */
const KEYS = "abcdfghiklmn";

/**
 * The way to every lesson.
 * @param {{title: string, screens: Screen[]}[]} groups
 * @returns {Screen}
 */
export function explore(groups) {
  const all = groups.flatMap(({ screens }) => screens);
  /** @param {Screen} screen */
  const card = (screen) =>
    el(
      "a",
      { class: "card", href: href({ page: screen.name }), "data-key": KEYS[all.indexOf(screen)] },
      el("h3", {}, screen.title),
      el("p", { class: "soft" }, screen.blurb),
    );
  return {
    name: "explore",
    title: "Explore",
    mount({ root }) {
      const sections = groups.map(({ title, screens }) =>
        el("section", { class: "stack" }, el("h2", {}, title), screens.map(card)),
      );
      root.append(
        el("p", { class: "lead soft" }, "Play a few games first. Some of these give secrets away."),
        el("div", { class: "cards lesson-groups" }, sections),
      );
    },
  };
}
