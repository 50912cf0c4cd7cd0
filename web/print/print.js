// The Print screen: the pack for each week of a club, and its key, as PDFs.

import { ask, refusal } from "../shell/api.js";
import { button, enable, field, messageLine } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { warn, whileBusy } from "../shell/notices.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { download } from "../transport/index.js";
import { orderKeys, readOrder, WEEKS, weekAndLevel } from "./order.js";
import { createPreview } from "./preview.js";
import { save } from "./save.js";
import { lostKey, settings } from "./settings.js";
import { copiesOf, printRuns, sheetList } from "./sheet-list.js";

/** @import { Contents, Part, SheetEntry, TypedOrder } from "./types.js" */

/**
 * The link holds all but `weeks` and `making`.
 * @typedef {object} PrintState
 * @property {TypedOrder} order
 * @property {Contents[]} weeks at the order's level
 * @property {(string | null)[]} ticks each week's letters, or null for its core
 * @property {string} students as typed
 * @property {Part[]} making the files that are on their way
 */

/** @type {Part[]} */
const PARTS = ["pack", "key"];
const USUAL_CLASS = "24";
const LARGEST_CLASS = 999;

/** @type {import("../shell/router.js").Screen} */
export const printScreen = {
  name: "print",
  get title() {
    return phrase("print-title");
  },
  mount,
};

/** @type {(week: number, order: TypedOrder) => string} */
const tickKey = (week, order) => (week === order.week ? "only" : `only${week}`);
/** @param {SheetEntry[]} sheets */
const lettersOf = (sheets) => sheets.map(({ letter }) => letter).join("");

/** @param {PrintState} state */
function linkKeys({ order, ticks, students }) {
  const only = Object.fromEntries(WEEKS.map((week) => [tickKey(week, order), ticks[week - 1]]));
  const own = { paper: order.paper, students: students === USUAL_CLASS ? null : students };
  return { ...orderKeys(order), [`only${order.week}`]: null, ...only, ...own };
}

/**
 * The week on the screen, and its ticked sheets.
 * @param {PrintState} state
 */
function chosen({ order, weeks, ticks }) {
  const contents = weeks[order.week - 1];
  const letters = ticks[order.week - 1] ?? lettersOf(contents.core);
  const all = [...contents.core, ...contents.extras];
  const sheets = all.filter(({ letter }) => letters.includes(letter));
  const hasPlan = contents.core.every((sheet) => sheets.includes(sheet));
  return { contents, all, sheets, hasPlan, only: [...lettersOf(sheets)].sort().join("") };
}

/** @param {PrintState} state */
function sizeOf({ students }) {
  const typed = Number(students);
  return Number.isInteger(typed) && typed >= 1 && typed <= LARGEST_CLASS ? typed : null;
}

/**
 * Homework is named by its sheets, so that it does not replace the week's pack.
 * @param {PrintState} state
 * @param {Part} part
 */
function fileName(state, part) {
  const [{ week, level }, { hasPlan, only }] = [state.order, chosen(state)];
  const words = [
    "divisor-nim",
    week > 1 && phrase("print-file-week", { week }),
    level !== "standard" && phrase("paper-level", { level }),
    !hasPlan && only,
    phrase("print-file-part", { part }),
  ];
  return `${words.filter(Boolean).join("-")}.pdf`;
}

/** @param {import("../shell/router.js").ScreenContext} context */
async function mount({ root, params, signal, setParams }) {
  /** @param {TypedOrder} order */
  const weeksOf = ({ level }) => ask("/api/page/weeks", { level }, { signal });
  const linked = readOrder(params);
  /** @type {PrintState} */
  const first = {
    order: linked,
    weeks: await weeksOf(linked),
    ticks: WEEKS.map((week) => params.get(tickKey(week, linked))?.toUpperCase() ?? null),
    students: params.get("students") ?? USUAL_CLASS,
    making: [],
  };
  const state = screenState(first, draw);

  const [choices, folded, question] = [el("div"), el("div"), el("h2")];
  const [total, inKey, ownBoards] = [
    el("p"),
    el("p", { class: "soft" }),
    el("p", { class: "soft" }),
  ];
  const [message, footerMessage] = [messageLine(), messageLine()];
  const list = sheetList(tick);
  const preview = createPreview(() => state.set({}), signal);
  const students = el("input", { value: first.students, inputmode: "numeric", size: 3 });
  students.addEventListener("input", () => update({ students: students.value }));
  const buttons = {
    pack: button(phrase("print-pack"), () => make("pack"), { kind: "primary", key: "o" }),
    key: button(phrase("print-key"), () => make("key"), { key: "k" }),
  };
  const lead = el("a", { "data-key": "r" }, phrase("lead-title"));
  const classSize = el(
    "div",
    { class: "class-size" },
    field(phrase("print-students"), students),
    total,
  );
  const controls = el(
    "div",
    { class: "stack" },
    el("section", { class: "card stack" }, question, list.element, classSize),
    el("div", { class: "row print-downloads" }, buttons.pack, buttons.key),
    message.element,
    inKey,
    el("p", {}, lead),
    el("div", {}, folded, lostKey(find, footerMessage.element)),
  );
  root.append(choices, el("div", { class: "print-columns" }, controls, preview.element));
  fillBoxes(linked);
  state.set({});
  void preview.load(linked, false);

  /** @param {TypedOrder} order */
  function fillBoxes(order) {
    fill(choices, weekAndLevel(order, change));
    fill(folded, settings(order, change, ownBoards));
  }

  /**
   * How many the class needs of each page of the pack. Empty until the preview has come.
   * @param {PrintState} now
   */
  function copiesOfPages(now) {
    const [{ sheets }, size] = [chosen(now), sizeOf(now)];
    const pages = preview.letters().flatMap((it) => sheets.filter(({ letter }) => letter === it));
    return size === null ? [] : pages.map((sheet) => copiesOf(sheet, size));
  }

  /** @param {PrintState} now */
  function draw(now) {
    const { contents, only, hasPlan } = chosen(now);
    const size = sizeOf(now);
    const count = copiesOfPages(now).reduce((sum, each) => sum + each, 0);
    const badSize = phrase("print-students-bad", { most: LARGEST_CLASS });
    fill(total, size === null ? badSize : count > 0 && phrase("print-pages", { count }));
    fill(question, contents.question);
    list.draw(contents, only, size);
    preview.show(only);
    fill(ownBoards, contents.own_boards);
    fill(inKey, phrase("print-parts", { plan: hasPlan }));
    set(lead, { href: href({ page: "lead", ...orderKeys(now.order) }) });
    for (const part of PARTS) enable(buttons[part], !now.making.includes(part));
  }

  /** @param {Partial<PrintState>} changes */
  function update(changes) {
    state.set(changes);
    setParams(linkKeys(state.get()));
    message.show("");
  }

  /** @param {Partial<TypedOrder>} changes */
  async function change(changes) {
    const order = { ...state.get().order, ...changes };
    const loading = preview.load(order, document.activeElement instanceof HTMLInputElement);
    update({ order });
    if (changes.level) {
      const weeks = await weeksOf(order);
      if (state.get().order.level === order.level) state.set({ weeks });
    }
    return loading;
  }

  /** @param {string} letters */
  function tick(letters) {
    const now = state.get();
    const isCore = letters === lettersOf(chosen(now).contents.core);
    update({ ticks: now.ticks.with(now.order.week - 1, isCore ? null : letters) });
  }

  /**
   * Sets everything as it was for a printed page, with every sheet ticked.
   * @param {string} footer
   */
  async function find(footer) {
    try {
      const order = await ask("/api/page/footer", { footer, order: state.get().order }, { signal });
      const weeks = await weeksOf(order);
      void preview.load(order, false);
      const all = lettersOf(chosen({ ...state.get(), order, weeks }).all);
      update({ order, weeks, ticks: state.get().ticks.with(order.week - 1, all) });
      fillBoxes(order);
      footerMessage.show("");
      message.say(phrase("print-footer-found"), "good");
      buttons.key.focus();
    } catch (error) {
      footerMessage.say(refusal(error), "bad");
    }
  }

  /**
   * Only its own Stop button cancels a file: not the other file, nor leaving the screen.
   * @param {Part} part
   */
  async function make(part) {
    const asked = state.get();
    const request = { order: asked.order, only: chosen(asked).only, part };
    const runs = part === "pack" && printRuns(copiesOfPages(asked));
    state.set({ making: [...asked.making, part] });
    try {
      const file = await whileBusy(phrase("print-making", { part }), (options) =>
        download("/api/page/sheets", request, options),
      );
      const name = fileName(asked, part);
      save(file, name);
      const saved = runs
        ? phrase("print-saved-pack", { file: name, runs })
        : phrase("print-saved", { file: name });
      message.say(saved, "good");
    } catch (error) {
      if (signal.aborted) warn(refusal(error));
      else message.say(refusal(error), "bad");
    } finally {
      state.set({ making: state.get().making.filter((other) => other !== part) });
    }
    message.element.scrollIntoView({ block: "nearest" });
  }
}
