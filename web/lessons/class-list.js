// Find every divisor: by pairs or from the primes, step by step, or by tapping numbers to try.

import { announce } from "../shell/announce.js";
import { ask } from "../shell/api.js";
import { button, enable, messageLine, segmented } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { turnByKeys } from "../shell/keys.js";
import { go, href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { tapping } from "./class-list-taps.js";
import { openLesson } from "./lesson.js";
import { answerOrExplain, numberBox, titleBar } from "./parts.js";
import { chip, createRectangle } from "./rectangle.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { StepView } from "./types.js" */

/** @typedef {(n: number) => {elements: HTMLElement[], draw: (view: StepView) => void}} Method */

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
  mount(context) {
    const { params, opened, signal } = context;
    const n = opened.link.n ?? "24";
    const choices = [
      { value: "pairs", label: phrase("class-list-pairs"), key: "a" },
      { value: "primes", label: phrase("class-list-primes"), key: "f" },
      { value: "taps", label: phrase("class-list-taps"), key: "t" },
    ];
    const by = choices.find(({ value }) => value === params.get("by"))?.value ?? "pairs";
    // The taps outlast a look at the other methods, whose steps do not match each other's.
    const methods = segmented(phrase("class-list-method"), choices, by, (chosen) => {
      if (chosen !== by)
        go(href({ page: "class-list", n, by: chosen, tapped: params.get("tapped") }));
    });
    const box = numberBox("N", n, async (typed) => {
      const other = String(await ask("/api/page/class-number", { n: typed }, { signal }));
      return other === n ? null : { page: "class-list", n: other, by };
    });
    titleBar(context, methods.element, box);
    return by === "taps" ? tapping(context) : stepping(context, by === "pairs" ? pairs : primes);
  },
};

/**
 * @param {ScreenContext} context
 * @param {Method} method
 */
async function stepping(context, method) {
  const lesson = await answerOrExplain(context, openLesson(context, "/api/page/class-list"));
  if (!lesson) return;
  const { n } = lesson.view();
  const picture = method(n);
  const message = messageLine();
  const question = el("p", { class: "question" });
  const back = button(phrase("lesson-back"), () => turn("back"), {
    icon: "back",
    key: "b",
    repeats: true,
  });
  const next = button(phrase("class-list-show-me"), () => turn("next"), {
    kind: "primary",
    key: "n",
    repeats: true,
  });
  const play = button(phrase("class-list-play", { n: String(n) }), href({ n, moves: "" }), {
    kind: "primary",
    key: "g",
  });
  play.classList.add("leads-away");
  const pager = el("div", { class: "pager" }, back, next, play);
  const dock = el("div", { class: "dock" }, message.element, question, pager);
  context.root.append(el("div", { class: "stage" }, picture.elements), dock);
  turnByKeys(back, next, context.signal);

  /** @param {import("./types.js").StepAction} action */
  async function turn(action) {
    await lesson?.act(action);
    announce(`${message.element.textContent} ${question.textContent}`);
  }

  lesson.watch(({ view, remark }) => {
    picture.draw(view);
    message.show(remark.text);
    fill(question, view.question);
    enable(back, view.can_go_back);
    enable(next, !view.is_done);
    play.hidden = !view.is_done;
  });
}

/** @type {Method} */
function pairs(n) {
  const rectangle = createRectangle(n);
  const list = el("ul", { class: "chips", "aria-label": phrase("class-list-so-far") });
  /** @param {StepView} view */
  function draw(view) {
    rectangle.show(view.rectangle);
    const gap = el("li", { class: "chip gap" }, "…");
    fill(list, ...view.found.map((found) => (found ? chip(found) : gap)));
  }
  return { elements: [rectangle.element, list], draw };
}

/** @type {Method} */
function primes(n) {
  const stage = el("div", { class: "prime-rows" });
  /** @param {StepView} view */
  function draw({ rows }) {
    if (rows.length === 0) return void fill(stage, el("p", { class: "big-number" }, n));
    const cells = rows.flatMap(([label, found]) => [
      el("b", {}, label),
      el("ul", { class: "chips" }, found.map(chip)),
    ]);
    const ems = Math.max(String(n).length, 2) * 0.7 + 0.9;
    fill(set(stage, { "--across": rows[0][1].length, "--chip": ems }), cells);
  }
  return { elements: [stage], draw };
}
