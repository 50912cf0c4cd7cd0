// My progress: what a student has done, on the screen, on paper and as a file.

import { save } from "../print/save.js";
import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, enable, messageLine, offer } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { language, phrase } from "../shell/words.js";
import { progressCards } from "./progress-cards.js";
import { fits, onSavedElsewhere, saved, storageWarning, students } from "./saved.js";
import { setStudent, student } from "./storage.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Kept, ProgressEntry } from "./types.js" */

/** Far more than any progress takes. A larger file, such as a film, is not even read. */
const LARGEST_FILE = 1_000_000;

/** @type {Screen} */
export const myProgress = {
  name: "progress",
  get title() {
    return phrase("progress-title");
  },
  mount,
};

/**
 * Unlike `file.text()`, this also reads the UTF-16 that Notepad can save.
 * @param {File} file
 * @returns {Promise<string | null>} null if the file has gone, or is a folder
 */
function textOf(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(reader.error ? null : String(reader.result));
  });
}

/** @param {ScreenContext} context */
async function mount({ root, heading, signal }) {
  const nextSignal = latestOnly(signal);
  const message = messageLine();
  const warning = el("p", { class: "in-force" });
  const cards = el("div", { class: "progress-cards" });
  const start = button(phrase("progress-start"), href({}), { kind: "primary", key: "g" });
  const nothing = el("div", { class: "card no-progress" }, phrase("progress-nothing"), start);
  const others = el("div", { class: "row" });
  const picker = el("input", { type: "file", hidden: true, onchange: load });
  const saveButton = button(phrase("progress-save"), saveFile, { icon: "download", key: "s" });
  const loadButton = button(phrase("progress-load"), () => picker.click(), {
    icon: "share",
    key: "l",
  });
  const printButton = button(phrase("progress-print"), () => print(), { icon: "print", key: "r" });
  const fresh = button(phrase("progress-new-student"), newStudent, { icon: "plus", key: "n" });
  const putBack = button(phrase("progress-put-back"), restore, { icon: "undo", key: "u" });

  /** @param {Kept} kept */
  async function draw({ text, is_empty, removed_work }) {
    const sections = await ask("/api/page/progress", { text }, { signal: nextSignal() });
    const number = student();
    const rest = students().filter((other) => other !== number);
    const numbered = phrase("progress-title-of", { number });
    fill(heading, rest.length > 0 ? numbered : phrase("progress-title"));
    offer(fill(warning, storageWarning()), storageWarning());
    fill(cards, progressCards(sections, remove));
    offer(nothing, sections.length === 0);
    offer(putBack, removed_work.length > 0);
    for (const control of [saveButton, printButton, fresh]) enable(control, !is_empty);
    fill(others, rest.reverse().map(wayBackTo));
  }

  /**
   * Draws the outcome of a change, and says it, or says why the change was refused.
   * @param {Promise<Kept>} change
   * @param {(kept: Kept) => string} news
   */
  async function report(change, news) {
    try {
      const kept = await change;
      await draw(kept);
      message.say(news(kept), "good");
    } catch (error) {
      refuse(refusal(error));
    }
    message.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} cause */
  function refuse(cause) {
    message.say(phrase("progress-unchanged", { cause }), "bad");
  }

  async function saveFile() {
    const { text } = await saved();
    const name = phrase("progress-file-name");
    save(new Blob([text, "\n"], { type: "application/json" }), name);
    message.say(phrase("progress-saved", { name }), "good");
  }

  async function load() {
    const [file] = picker.files ?? [];
    if (!file) return;
    const tooLarge = () => refuse(phrase("progress-file-too-large"));
    const text = file.size > LARGEST_FILE ? undefined : await textOf(file);
    // Or choosing the same file again would do nothing.
    picker.value = "";
    if (text === null) return refuse(phrase("progress-file-unread"));
    if (text === undefined || !fits(text.trim())) return tooLarge();
    const before = (await saved()).text;
    await report(saved({ load: text.trim() }), (kept) =>
      phrase("progress-loaded", { changed: kept.text !== before }),
    );
  }

  /** @param {ProgressEntry} entry */
  async function remove({ piece, label }) {
    await report(saved(piece !== null && { remove_work: piece }), () =>
      phrase("progress-removed", { label }),
    );
    putBack.focus();
  }

  function restore() {
    return report(saved("put_back_work"), () => phrase("progress-restored"));
  }

  function newStudent() {
    const before = student();
    const number = Math.max(before, ...students()) + 1;
    setStudent(number);
    return report(saved(), () => phrase("progress-fresh", { number, before }));
  }

  /**
   * @param {number} number
   * @param {number} index
   */
  function wayBackTo(number, index) {
    function change() {
      setStudent(number);
      heading.focus();
      return report(saved(), () => phrase("progress-welcome-back", { number }));
    }
    return button(phrase("progress-back-to", { number }), change, {
      icon: "undo",
      key: "bcdfh"[index],
    });
  }

  const today = new Date().toLocaleDateString(language(), { dateStyle: "long" });
  // The browser has written it in the page's language already.
  const date = el("time", { translate: "no" }, today);
  await draw(await saved());
  root.append(
    el("p", { class: "on-paper name-line" }, el("span", {}, phrase("progress-name")), date),
    warning,
    el("div", { class: "progress-tools" }, saveButton, loadButton, printButton, fresh, picker),
    others,
    el("div", { class: "progress-news" }, message.element, putBack),
    nothing,
    cards,
  );
  message.show(phrase("progress-lead"));
  onSavedElsewhere(draw, signal);
}
