// The way to every lesson: a card for each, with a picture and how far the student has got.

import { button } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { covers } from "./explore-covers.js";
import { progressNotes } from "./explore-progress.js";
import { onSavedElsewhere, saved, workOf } from "./saved.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */

/** @typedef {{title: () => string, screens: Screen[]}} Group */

/** In projector mode the cards take these letters in turn. */
const KEYS = "abcdfghiklmn";

/**
 * @param {Group[]} groups
 * @returns {Screen}
 */
export function explore(groups) {
  return {
    name: "explore",
    get title() {
      return phrase("explore-title");
    },
    mount: (context) => mount(context, groups),
  };
}

/**
 * @param {ScreenContext} context
 * @param {Group[]} groups
 */
async function mount({ root, opened, signal }, groups) {
  const rule = opened.link.mirrored ? "mirrored" : null;
  const pictures = covers(signal);
  const cards = groups
    .flatMap(({ screens }) => screens)
    .map((screen, index) => card(screen, href({ page: screen.name }), KEYS[index]));
  const sections = groups.map(({ title, screens }) => {
    const members = cards.filter(({ screen }) => screens.includes(screen));
    const list = el(
      "div",
      {},
      members.map(({ element }) => element),
    );
    return el("section", { class: "lesson-group" }, el("h2", {}, title()), list);
  });
  const lead = phrase("explore-lead");
  const record = button(phrase("progress-title"), href({ page: "progress" }), {
    icon: "star",
    key: "r",
  });
  const top = el(
    "div",
    { class: "row explore-lead" },
    el("p", { class: "lead soft" }, lead),
    record,
  );
  root.append(top, ...sections);

  /** @param {import("./types.js").Kept} kept */
  async function showProgress(kept) {
    const labels = workOf(kept, { page: "backwards", rule }).at(0)?.keys;
    const notes = await progressNotes(kept, labels, signal);
    for (const { screen, element, note } of cards) {
      fill(note, notes[screen.name]);
      if (screen.name === "backwards")
        set(element, { href: href({ page: screen.name, ...labels }) });
    }
  }
  onSavedElsewhere(showProgress, signal);
  await Promise.all([
    saved().then(showProgress),
    ...cards.map(({ screen, cover }) => pictures[screen.name](cover)),
  ]);
}

/**
 * @param {Screen} screen
 * @param {string} link
 * @param {string} key
 */
function card(screen, link, key) {
  const cover = el("div", { class: "cover", "aria-hidden": "true" });
  const note = el("p", { class: "so-far" });
  const words = el(
    "div",
    {},
    el("h3", {}, screen.title),
    el("p", { class: "soft" }, screen.blurb),
    note,
  );
  const element = el("a", { class: "card lesson", href: link, "data-key": key }, cover, words);
  return { screen, element, cover, note };
}
