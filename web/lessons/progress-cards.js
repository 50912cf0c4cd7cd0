// The cards of My progress, one for each activity.

import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";

/** @import { Mark, ProgressEntry, ProgressGroup, ProgressSection } from "./types.js" */

/** What fits on a sheet of Letter or A4, with some to spare. */
const PAPER = { lines: 42, letters: 85 };
/** The letters of a group's line that go to its count, and to "+ 12 more". */
const SPARE_LETTERS = 20;

/** @type {Record<Mark, import("../shell/icons.js").IconName>} */
const ICONS = {
  first_try: "star",
  done: "check",
  with_help: "hint",
  tried: "more",
  hinted: "more",
};

/**
 * @param {ProgressSection[]} sections
 * @param {(entry: ProgressEntry) => unknown} onRemove
 */
export function progressCards(sections, onRemove) {
  const room = PAPER.letters * linesEach(sections.flatMap(({ groups }) => groups));
  return sections.map(({ title, groups }) => {
    const lists = groups.map((group) => groupList(group, room, onRemove));
    return el("section", { class: "card" }, el("h2", {}, title), el("div", {}, lists));
  });
}

/** @param {ProgressEntry} entry */
const lettersOf = ({ label }) => label.length + " · ".length;

/**
 * The most lines that a group may take on paper, so that only the longest lists are cut short.
 * @param {ProgressGroup[]} groups
 */
function linesEach(groups) {
  const needs = groups.map(({ title, entries }) => {
    const letters = entries.reduce((sum, entry) => sum + lettersOf(entry), title.length);
    return Math.ceil((letters + SPARE_LETTERS) / PAPER.letters);
  });
  let most = PAPER.lines;
  const taken = () => needs.reduce((sum, need) => sum + Math.min(need, most), 0);
  while (most > 1 && taken() > PAPER.lines) most -= 1;
  return most;
}

/**
 * @param {ProgressGroup} group
 * @param {number} room the letters that it may take on paper
 * @param {(entry: ProgressEntry) => unknown} onRemove
 */
function groupList({ title, mark, entries }, room, onRemove) {
  let [letters, unprinted] = [title.length + SPARE_LETTERS, 0];
  const items = entries.map((entry, index) => {
    const { label, keys, piece } = entry;
    letters += lettersOf(entry);
    const isPrinted = index === 0 || letters <= room;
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
