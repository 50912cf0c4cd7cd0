// An explanation, a page at a time: a board, a few sentences, and the buttons that turn them.

import { createBoard } from "../board/board.js";
import { announce } from "../shell/announce.js";
import { button, enable, messageLine } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { turnByKeys } from "../shell/keys.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { countParam, quietPicture, titleBar } from "./parts.js";

/** @import { View } from "../types.js" */

/** @typedef {{at: number}} State */

/**
 * @typedef {object} Explanation
 * @property {string} title
 * @property {import("./types.js").LessonPage[]} pages
 * @property {View} view
 * @property {HTMLElement} up the way out, beside the title
 * @property {HTMLElement[]} onward the ways on, offered on the last page
 * @property {HTMLElement} [beside] shares the stage with the board
 * @property {(at: number) => unknown} [onPage]
 */

/**
 * The link's `idea` key holds the page.
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {Explanation} explanation
 */
export function explain(context, { title, pages, view, up, onward, beside, onPage }) {
  const { root, heading, params, signal, setParams } = context;
  const last = pages.length - 1;
  const state = screenState({ at: countParam(params, "idea", last) }, draw);

  const board = createBoard({ label: phrase("lesson-described-board"), signal });
  const text = messageLine();
  const count = el("p", { class: "soft centred" });
  const back = button(phrase("lesson-back"), () => turn(-1), {
    icon: "back",
    key: "b",
    repeats: true,
  });
  const next = button(phrase("lesson-next"), () => turn(1), {
    kind: "primary",
    key: "n",
    repeats: true,
  });
  // The ways on have a row of their own, so that one click too many cannot skip the last page.
  const ending = el("div", { class: "row centred ending" }, onward);
  const pager = el("div", { class: "pager" }, back, next, count);
  const dock = el("div", { class: "dock" }, text.element, pager, ending);
  const picture = quietPicture(() => sceneAt(state.get().at));
  text.element.classList.add("idea");
  fill(heading, title);
  titleBar(context, picture, up);
  root.append(el("div", { class: "stage" }, board.element, beside), dock);
  turnByKeys(back, next, signal);

  /** @param {number} at */
  function sceneAt(at) {
    return { n: pages[at].n, moves: pages[at].moves, view };
  }

  /** @param {State} now */
  function draw({ at }) {
    setParams({ idea: at });
    text.show(pages[at].text);
    fill(count, phrase("lesson-count", { count: at + 1, all: last + 1 }));
    enable(back, at > 0);
    enable(next, at < last);
    for (const way of onward) way.hidden = at < last;
    return Promise.all([board.show(sceneAt(at)), onPage?.(at)]);
  }

  /** @param {number} by */
  function turn(by) {
    const at = state.get().at + by;
    announce(pages[at].text);
    return state.set({ at });
  }

  return state.set({});
}
