// Listing the divisors in front of a class: by pairs, or from the prime factors.

import { announce } from "../shell/announce.js";
import { ask } from "../shell/api.js";
import { button, enable, messageLine, segmented } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { go, href } from "../shell/router.js";
import { answerOrExplain, countParam, numberBox, titleBar, turnByKeys } from "./parts.js";

/** @import { Screen } from "../shell/router.js" */
/** @import { ClassList, PairStep } from "./types.js" */

/**
 * @typedef {object} Method
 * @property {HTMLElement[]} elements
 * @property {number} steps
 * @property {(shown: number) => {message: string, question: string}} draw after so many steps
 */

/** A larger rectangle is drawn in one piece. */
const MOST_SQUARES = 1000;

/** @type {Screen} */
export const classList = {
  name: "class-list",
  title: "Find every divisor",
  blurb: "Two ways to list them all, and to be sure that none is missing.",
  layout: "fill",
  readsGame: true,
  async mount(context) {
    const { root, params, opened, signal, setParams } = context;
    const n = opened.link.n ?? "24";
    const by = params.get("by") === "primes" ? "primes" : "pairs";
    /** @param {string} n */
    const load = (n) => ask("/api/page/class-list", { n }, { signal });
    const choices = [
      { value: "pairs", label: "Pairs", key: "a" },
      { value: "primes", label: "Primes", key: "f" },
    ];
    const methods = segmented("Method", choices, by, (by) =>
      go(href({ page: "class-list", n, by })),
    );
    const box = numberBox("N", n, (n) => load(n).then(() => ({ page: "class-list", n, by })));
    titleBar(context, methods.element, box);
    const list = await answerOrExplain(context, load(n));
    if (!list) return;

    const method = by === "pairs" ? byPairs(list) : byPrimes(list);
    let shown = countParam(params, "step", method.steps);
    const message = messageLine();
    const question = el("p", { class: "question" });
    const back = button("Back", () => turn(-1), { icon: "back", key: "b" });
    const next = button("Show me", () => turn(1), { kind: "primary", key: "n" });
    const play = button(`Play on ${list.n}`, href({ n, moves: "" }), { kind: "primary", key: "g" });
    const controls = el("div", { class: "row centred" }, question, back, next, play);
    root.append(...method.elements, message.element, controls);
    turnByKeys(back, next, signal);

    function draw() {
      const words = method.draw(shown);
      message.show(words.message);
      fill(question, words.question);
      enable(back, shown > 0);
      enable(next, shown < method.steps);
      play.hidden = shown < method.steps;
      return words;
    }
    /** @param {number} by */
    function turn(by) {
      shown += by;
      setParams({ step: shown || null });
      const words = draw();
      announce(`${words.message} ${words.question}`);
    }
    draw();
  },
};

/**
 * @param {number} value
 * @param {boolean} fresh
 */
function chip(value, fresh) {
  return el("li", { class: fresh ? "chip fresh" : "chip" }, value);
}

/**
 * N squares that slide from one rectangle into the next.
 * @param {number} n
 */
function createRectangle(n) {
  const squares = Array.from({ length: n <= MOST_SQUARES ? n : 0 }, () => el("i"));
  const [side, top] = [el("b", { class: "side" }), el("b", { class: "top" })];
  const frame = el("div", { class: "rectangle" }, squares, side, top);
  frame.classList.toggle("solid", squares.length === 0);
  /** @param {PairStep} step */
  function show({ rows, columns, spare }) {
    set(frame, { "--rows": rows, "--columns": columns, "--spare": spare > 0 ? 1.4 : 0 });
    for (const [index, square] of squares.entries()) {
      const over = index >= rows * columns;
      const column = Math.floor(index / rows) + (over ? 0.4 : 0);
      set(square, { "--row": index % rows, "--column": column, class: over && "spare" });
    }
    fill(side, rows);
    fill(top, columns);
  }
  return { element: frame, show };
}

/**
 * @param {ClassList} list
 * @returns {Method}
 */
function byPairs({ n, by_pairs: steps }) {
  const rectangle = createRectangle(n);
  const number = el("p", { class: "big-number" }, n);
  const stage = el(
    "div",
    { class: "rectangle-room", "aria-hidden": "true" },
    el("div", {}, number, rectangle.element),
  );
  const found = el("ul", { class: "chips", "aria-label": "Divisors so far" });
  /** @param {number} shown */
  function draw(shown) {
    const step = steps[shown - 1];
    [number.hidden, rectangle.element.hidden] = [shown > 0, shown === 0];
    if (step) rectangle.show(step);
    /** @param {number} side */
    const chips = (side) =>
      steps
        .slice(0, shown)
        .flatMap((each) => (side in each.found ? [chip(each.found[side], each === step)] : []));
    const gap = shown < steps.length && el("li", { class: "chip gap" }, "…");
    fill(found, chips(0), gap, chips(1).reverse());
    const message = step?.message ?? "Each rectangle that we can make gives a pair of divisors.";
    return { message, question: steps[shown]?.question ?? "" };
  }
  return { elements: [stage, found], steps: steps.length, draw };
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
        message: "Every divisor is built from primes.",
        question: `Which primes make ${n}?`,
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
    return { message: step.message, question: shown < steps.length ? "What comes next?" : "" };
  }
  return { elements: [stage], steps: steps.length, draw };
}
