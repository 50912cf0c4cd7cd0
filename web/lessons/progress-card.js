// One activity's card in My progress.

import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";

/** @import { Mark, ProgressEntry, ProgressGroup, ProgressSection } from "./types.js" */

/** So much of each group goes on paper, where the fullest record must still fit on one page. */
const PRINTED_LETTERS = 110;

/** @type {Record<Mark, import("../shell/icons.js").IconName>} */
const ICONS = {
  first_try: "star",
  done: "check",
  with_help: "hint",
  tried: "more",
  hinted: "more",
};

/**
 * @param {ProgressSection} section
 * @param {(entry: ProgressEntry) => unknown} onRemove
 */
export function sectionCard({ title, groups }, onRemove) {
  const lists = groups.map((group) => groupList(group, onRemove));
  return el("section", { class: "card" }, el("h2", {}, title), lists);
}

/**
 * @param {ProgressGroup} group
 * @param {(entry: ProgressEntry) => unknown} onRemove
 */
function groupList({ title, mark, entries }, onRemove) {
  let [letters, unprinted] = [0, 0];
  const items = entries.map((entry, index) => {
    const { label, keys, piece } = entry;
    letters += label.length + 3;
    const isPrinted = index === 0 || letters <= PRINTED_LETTERS;
    if (!isPrinted) unprinted += 1;
    const remove = {
      type: "button",
      "aria-label": phrase("progress-remove", { label }),
      onclick: () => onRemove(entry),
    };
    return el(
      "li",
      { class: !isPrinted && "on-screen" },
      el("a", { href: href(Object.fromEntries(keys)) }, label),
      piece && el("button", remove, icon("bin")),
    );
  });
  const more = phrase("list-more", { count: unprinted });
  return el(
    "div",
    { class: "progress-group", "data-mark": mark },
    el("h3", {}, mark && icon(ICONS[mark]), `${title} (${entries.length})`),
    el("ul", {}, items, unprinted > 0 && el("li", { class: "on-paper" }, `+ ${more}`)),
  );
}
