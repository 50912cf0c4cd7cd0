// The Print screen: the pack for each week of a club, and its key, as PDFs.

import { ask, refusal } from "../shell/api.js";
import { button, enable, field, messageLine, segmented, toggle } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { warn, whileBusy } from "../shell/notices.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { download } from "../transport/index.js";
import { linkKeys, readOrder, ticked } from "./order.js";
import { save } from "./save.js";
import { sheetList } from "./sheet-list.js";

/** @import { Contents, Part } from "./types.js" */
/** @import { Order } from "./order.js" */

/**
 * @typedef {object} PrintState
 * @property {Order} order what the leader has set, which the link holds too
 * @property {Part[]} making the files that are on their way
 */

/** @type {Part[]} */
const PARTS = ["pack", "key"];

/** @type {import("../shell/router.js").Screen} */
export const printScreen = {
  name: "print",
  get title() {
    return phrase("print-title");
  },
  async mount({ root, params, signal, setParams }) {
    const weeks = await ask("/api/page/weeks", {}, { signal });
    /** @type {PrintState} */
    const first = { order: readOrder(params, weeks), making: [] };
    const state = screenState(first, (now) => view.draw(now));
    const view = printView(weeks, first.order, { change, tick, make });
    root.append(...view.elements);
    state.set({});

    /** @param {Partial<Order>} changes */
    function change(changes) {
      const order = { ...state.get().order, ...changes };
      state.set({ order });
      setParams(linkKeys(order));
      view.message.show("");
    }

    /** @param {string | null} only */
    function tick(only) {
      const { week, ticks } = state.get().order;
      change({ ticks: ticks.with(week - 1, only) });
    }

    /**
     * Only its own Stop button cancels a file: not the other file, nor leaving the screen.
     * @param {Part} part
     */
    async function make(part) {
      const { order, making } = state.get();
      const { ticks: _, ...rest } = order;
      state.set({ making: [...making, part] });
      try {
        const file = await whileBusy(phrase("print-making", { part }), (options) =>
          download("/api/page/sheets", { ...rest, only: ticked(order), part }, options),
        );
        const name = fileName(order, part);
        save(file, name);
        view.message.say(phrase("print-saved", { file: name }), "good");
      } catch (error) {
        if (signal.aborted) warn(refusal(error));
        else view.message.say(refusal(error), "bad");
      } finally {
        state.set({ making: state.get().making.filter((other) => other !== part) });
      }
      view.message.element.scrollIntoView({ block: "nearest" });
    }
  },
};

/**
 * @param {Order} order
 * @param {Part} part
 */
function fileName(order, part) {
  const week = order.week > 1 && phrase("print-file-week", { week: order.week });
  const words = ["divisor-nim", week, ticked(order), phrase("print-file-part", { part })];
  return `${words.filter(Boolean).join("-")}.pdf`;
}

/**
 * @param {Contents[]} weeks
 * @param {Order} first what the boxes start with
 * @param {object} actions
 * @param {(changes: Partial<Order>) => void} actions.change
 * @param {(only: string | null) => void} actions.tick
 * @param {(part: Part) => unknown} actions.make
 */
function printView(weeks, first, { change, tick, make }) {
  const choices = weeks.map((_, index) => {
    return {
      value: `${index + 1}`,
      label: phrase("print-week", { week: index + 1 }),
      key: "qwtu"[index],
    };
  });
  const week = segmented(phrase("print-weeks"), choices, `${first.week}`, (chosen) =>
    change({ week: Number(chosen) }),
  );
  const question = el("h2");
  const sheets = sheetList(tick);
  const ownBoards = el("p", { class: "soft" });
  const inKey = el("p", { class: "soft" });
  const message = messageLine();
  const buttons = {
    pack: button(phrase("print-pack"), () => make("pack"), { kind: "primary", key: "o" }),
    key: button(phrase("print-key"), () => make("key"), { key: "k" }),
  };

  /** @param {PrintState} state */
  function draw({ order, making }) {
    const contents = weeks[order.week - 1];
    fill(question, contents.question);
    sheets.draw(contents.sheets, ticked(order));
    fill(ownBoards, contents.own_boards);
    fill(inKey, phrase("print-parts", { whole: ticked(order) === null }));
    for (const part of PARTS) enable(buttons[part], !making.includes(part));
  }

  const contents = el("section", { class: "card stack" }, question, sheets.element);
  const downloads = el("div", { class: "row print-downloads" }, buttons.pack, buttons.key);
  const side = el(
    "div",
    { class: "stack" },
    settings(first, change, ownBoards),
    downloads,
    inKey,
    message.element,
  );
  const elements = [week.element, el("div", { class: "print-columns" }, contents, side)];
  return { elements, message, draw };
}

/**
 * @param {Order} order
 * @param {(changes: Partial<Order>) => void} change
 * @param {HTMLElement} ownBoards says where the leader's own boards go
 */
function settings(order, change, ownBoards) {
  /** @type {(name: "numbers" | "boards" | "seed", extras: import("../shell/dom.js").Attributes) => HTMLElement} */
  const box = (name, extras) =>
    el("input", {
      value: order[name],
      autocomplete: "off",
      oninput: ({ target }) => change({ [name]: target.value }),
      ...extras,
    });
  /** @type {{value: Order["paper"], label: string, key: string}[]} */
  const papers = [
    { value: "letter", label: phrase("print-letter"), key: "l" },
    { value: "a4", label: "A4", key: "m" },
  ];
  const paper = segmented(phrase("print-paper"), papers, order.paper, (paper) => change({ paper }));
  const numbers = box("numbers", { placeholder: phrase("print-numbers-placeholder") });
  const boards = box("boards", { placeholder: phrase("print-boards-placeholder") });
  const seed = box("seed", { inputmode: "numeric", size: 6 });
  const rule = phrase("print-mirrored");
  return [
    field(phrase("print-numbers"), numbers, "n"),
    field(phrase("print-boards"), boards, "v"),
    ownBoards,
    el(
      "div",
      { class: "row" },
      field(phrase("print-paper"), paper.element),
      field(phrase("print-seed"), seed, "s"),
    ),
    el("p", { class: "soft" }, phrase("print-seed-meaning")),
    order.mirrored && toggle(rule, true, (mirrored) => change({ mirrored }), "r"),
  ];
}
