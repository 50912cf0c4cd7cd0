// Find every divisor: by pairs or from the primes, step by step, or by tapping numbers to try.

import { announce } from "../shell/announce.js";
import { ask } from "../shell/api.js";
import { button, enable, messageLine, segmented } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { turnByKeys } from "../shell/keys.js";
import { go, href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { tapping } from "./class-list-taps.js";
import { answerOrExplain, countParam, numberBox, titleBar } from "./parts.js";
import { chip, createRectangle } from "./rectangle.js";
import { saved } from "./saved.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { ClassList } from "./types.js" */

/** @typedef {{shown: number}} State how many steps are shown */

/**
 * @typedef {object} Method
 * @property {HTMLElement[]} elements
 * @property {number} steps
 * @property {(shown: number) => {message: string, question: string}} draw after so many steps
 */

/** @type {Screen} */
export const classList = {
  name: "class-list",
  get title() {
    return phrase("class-list-title");
  },
  get blurb() {
    return phrase("class-list-blurb");
  },
  layout: "fill",
  readsGame: true,
  async mount(context) {
    const { params, opened, signal } = context;
    const n = opened.link.n ?? "24";
    const choices = [
      { value: "pairs", label: phrase("class-list-pairs"), key: "a" },
      { value: "primes", label: phrase("class-list-primes"), key: "f" },
      { value: "taps", label: phrase("class-list-taps"), key: "t" },
    ];
    const by = choices.find(({ value }) => value === params.get("by"))?.value ?? "pairs";
    /** @param {string} n */
    const load = (n) => ask("/api/page/class-list", { n }, { signal });
    // The taps outlast a look at the other methods, whose steps do not match each other's.
    const methods = segmented(phrase("class-list-method"), choices, by, (chosen) => {
      if (chosen !== by)
        go(href({ page: "class-list", n, by: chosen, tapped: params.get("tapped") }));
    });
    const box = numberBox("N", n, async (typed) => {
      const other = String((await load(typed)).n);
      return other === n ? null : { page: "class-list", n: other, by };
    });
    titleBar(context, methods.element, box);
    if (by === "taps") return tapping(context, n);
    const list = await answerOrExplain(context, load(n));
    if (list) stepping(context, list.n, by === "pairs" ? byPairs(list) : byPrimes(list));
  },
};

/**
 * @param {ScreenContext} context
 * @param {number} n
 * @param {Method} method
 */
function stepping({ root, params, signal, setParams }, n, method) {
  const state = screenState({ shown: countParam(params, "step", method.steps) }, draw);
  const message = messageLine();
  const question = el("p", { class: "question" });
  const back = button(phrase("lesson-back"), () => turn(-1), {
    icon: "back",
    key: "b",
    repeats: true,
  });
  const next = button(phrase("class-list-show-me"), () => turn(1), {
    kind: "primary",
    key: "n",
    repeats: true,
  });
  const play = button(phrase("class-list-play", { n: String(n) }), href({ n, moves: "" }), {
    kind: "primary",
    key: "g",
  });
  const pager = el("div", { class: "pager" }, back, next, play);
  const dock = el("div", { class: "dock" }, message.element, question, pager);
  root.append(el("div", { class: "stage" }, method.elements), dock);
  turnByKeys(back, next, signal);

  /** @param {State} now */
  function draw({ shown }) {
    const words = method.draw(shown);
    setParams({ step: shown || null });
    message.show(words.message);
    fill(question, words.question);
    enable(back, shown > 0);
    enable(next, shown < method.steps);
    play.hidden = shown < method.steps;
  }

  /** @param {number} by */
  function turn(by) {
    state.set({ shown: state.get().shown + by });
    announce(`${message.element.textContent} ${question.textContent}`);
    return state.get().shown === method.steps && saved({ finish: `listed/${n}` });
  }

  state.set({});
}

/**
 * @param {ClassList} list
 * @returns {Method}
 */
function byPairs({ n, by_pairs: steps }) {
  const rectangle = createRectangle(n);
  const found = el("ul", { class: "chips", "aria-label": phrase("class-list-so-far") });
  /** @param {number} shown */
  function draw(shown) {
    const step = steps[shown - 1];
    rectangle.show(step);
    /** @param {number} side */
    const chips = (side) =>
      steps
        .slice(0, shown)
        .flatMap((each) => (side in each.found ? [chip(each.found[side], each === step)] : []));
    const gap = shown < steps.length && el("li", { class: "chip gap" }, "…");
    fill(found, chips(0), gap, chips(1).reverse());
    const message = step?.message ?? phrase("class-list-rectangles");
    return { message, question: steps[shown]?.question ?? "" };
  }
  return { elements: [rectangle.element, found], steps: steps.length, draw };
}

/**
 * @param {ClassList} list
 * @returns {Method}
 */
function byPrimes({ n, by_primes: steps }) {
  const stage = el("div", { class: "prime-rows" });
  /** @param {number} shown */
  function draw(shown) {
    const step = steps[shown - 1];
    if (!step) {
      fill(stage, el("p", { class: "big-number" }, n));
      return {
        message: phrase("class-list-built"),
        question: phrase("class-list-which-primes", { n: String(n) }),
      };
    }
    const before = new Set(steps[shown - 2]?.rows.flatMap(({ values }) => values));
    const rows = step.rows.flatMap(({ label, values }) => [
      el("b", {}, label),
      el(
        "ul",
        { class: "chips" },
        values.map((value) => chip(value, !before.has(value))),
      ),
    ]);
    const ems = Math.max(String(n).length, 2) * 0.7 + 0.9;
    fill(set(stage, { "--across": step.rows[0].values.length, "--chip": ems }), rows);
    return {
      message: step.message,
      question: shown < steps.length ? phrase("class-list-what-next") : "",
    };
  }
  return { elements: [stage], steps: steps.length, draw };
}
