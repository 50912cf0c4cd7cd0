// Strategies: a path of steps. In each, try to beat the perfect opponent, and then see the idea.

import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { linkWith } from "./game.js";
import { openLesson } from "./lesson.js";
import { explain } from "./pages.js";
import { keepScroll, refill, upButton, usualRuleNote } from "./parts.js";
import { challenge } from "./strategy-challenge.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { StrategyStep } from "./types.js" */

/** @typedef {import("./lesson.js").LessonAt<"/api/page/strategies">} Path */

const STAGE_KEYS = "abcdfgh";

/** @type {Screen} */
export const strategies = {
  name: "strategies",
  get title() {
    return phrase("strategies-title");
  },
  get blurb() {
    return phrase("strategies-blurb");
  },
  async mount(context) {
    const { root, params } = context;
    const path = await openLesson(context, "/api/page/strategies");
    const index = path.view().findIndex(({ stage }) => stage.id === params.get("stage"));
    root.classList.add(index < 0 ? "narrow" : "fill");
    if (index < 0) return overview(context, path);
    return params.has("idea") ? idea(context, path, index) : challenge(context);
  },
};

/** @param {StrategyStep} step */
const linkTo = ({ stage }) => href({ page: "strategies", stage: stage.id });

/**
 * @param {ScreenContext} context
 * @param {Path} path
 */
function overview(context, path) {
  const list = el("ol", { class: "path" });
  const note = usualRuleNote(context, phrase("strategies-mirrored"));
  context.root.append(el("p", { class: "lead soft" }, phrase("strategies-lead")), note, list);
  path.watch(({ view: steps }) => {
    const next = steps.find(({ done }) => !done);
    const items = steps.map((step, index) => {
      const boards = step.boards.map(({ n, won }) =>
        el("span", { class: won ? "chip won" : "chip" }, n),
      );
      const marks = { "aria-current": step === next && "step", "data-key": STAGE_KEYS[index] };
      const card = el(
        "a",
        { class: "card", href: linkTo(step), ...marks },
        el("span", { class: "stop", "aria-hidden": "true" }, step.done ? icon("check") : index + 1),
        el("h2", {}, step.stage.title),
        el("p", { class: "soft" }, step.summary),
        el("span", { class: "step-boards", "aria-hidden": "true" }, boards),
      );
      return el("li", { class: step.done && "done" }, card);
    });
    refill(list, items);
  });
  keepScroll(context);
}

/**
 * @param {ScreenContext} context
 * @param {Path} path
 * @param {number} index
 */
function idea(context, path, index) {
  const [{ stage }, following] = path.view().slice(index);
  const onward = following
    ? button(phrase("strategy-next"), linkTo(following), { kind: "primary", key: "s" })
    : button(phrase("strategy-hunt"), href({ page: "atlas" }), { kind: "primary", key: "s" });
  const tryIt = button(phrase("lesson-try-it"), linkWith(context, { idea: null }), { key: "t" });
  return explain(context, {
    title: stage.idea,
    pages: stage.pages,
    view: "grid",
    up: upButton(phrase("strategy-all"), "strategies"),
    onward: [tryIt, onward],
    onPage: (at) => at === stage.pages.length - 1 && path.act("read"),
  });
}
