// Strategies: a path of steps. In each, try to beat the perfect opponent, and then see the idea.

import { ask } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { screenState } from "../shell/state.js";
import { inWords, phrase } from "../shell/words.js";
import { keepScroll, refill, usualRuleNote } from "./parts.js";
import { onSavedElsewhere, saved } from "./saved.js";
import { challenge } from "./strategy-challenge.js";
import { idea } from "./strategy-idea.js";
import { linkTo, progress } from "./strategy-progress.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Stage } from "./types.js" */

/** @typedef {{done: string[]}} State */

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
    const { root, params, signal } = context;
    const [stages, { done }] = await Promise.all([
      ask("/api/page/strategies", null, { signal }),
      saved(),
    ]);
    signal.throwIfAborted();
    const index = stages.findIndex(({ id }) => id === params.get("stage"));
    root.classList.add(index < 0 ? "narrow" : "fill");
    if (index < 0) return overview(context, stages, done);
    if (params.has("idea")) return idea(context, stages[index], stages[index + 1]);
    return challenge(context, stages[index], done);
  },
};

/**
 * @param {ScreenContext} context
 * @param {Stage[]} stages
 * @param {string[]} done
 */
function overview(context, stages, done) {
  const state = screenState({ done }, draw);
  const path = el("ol", { class: "path" });
  const note = usualRuleNote(context, phrase("strategies-mirrored"));
  context.root.append(el("p", { class: "lead soft" }, phrase("strategies-lead")), note, path);

  /** @param {State} now */
  function draw({ done }) {
    const next = stages.find((stage) => !progress(stage, done).isDone);
    const items = stages.map((stage, index) => {
      const { isDone, beaten } = progress(stage, done);
      const boards = stage.numbers
        .map(String)
        .map((n) => el("span", { class: beaten.includes(n) ? "chip won" : "chip" }, n));
      const marks = { "aria-current": stage === next && "step", "data-key": STAGE_KEYS[index] };
      const card = el(
        "a",
        { class: "card", href: linkTo(stage), ...marks },
        el("span", { class: "stop", "aria-hidden": "true" }, isDone ? icon("check") : index + 1),
        el("h2", {}, stage.title),
        el("p", { class: "soft" }, summary(stage, done)),
        el("span", { class: "step-boards", "aria-hidden": "true" }, boards),
      );
      return el("li", { class: isDone && "done" }, card);
    });
    refill(path, items);
  }

  state.set({});
  keepScroll(context);
  onSavedElsewhere(({ done }) => state.set({ done }), context.signal);
}

/**
 * It names the idea only once that has been read.
 * @param {Stage} stage
 * @param {string[]} done
 */
function summary(stage, done) {
  const { isRead, beaten, left } = progress(stage, done);
  const [won, next] = [inWords(beaten), left.join(", ")];
  if (isRead) return phrase("strategies-read", { idea: stage.idea });
  if (left.length === 0) return phrase("strategies-all-won", { won });
  if (beaten.length === 0) return phrase("strategies-try", { next });
  return phrase("strategies-some-won", { won, next });
}
