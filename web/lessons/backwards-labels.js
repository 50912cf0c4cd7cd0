// Labelling the positions of a small game, from its end up.

import { celebrate } from "../game/celebrate.js";
import { announce } from "../shell/announce.js";
import { latestOnly } from "../shell/api.js";
import { button, enable, relabel } from "../shell/controls.js";
import { el, fill, pause } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { createGraph } from "./graph.js";
import { openLesson } from "./lesson.js";
import { meter } from "./meter.js";
import { miniature } from "./miniature.js";
import { remarkLine } from "./parts.js";

/** @import { Graph, Label, LabelAction } from "./types.js" */

const WATCH_MS = 2200;
/** A large graph fills in faster, so that all of it takes about this long. */
const WHOLE_WATCH_MS = 40_000;

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {Graph} graph
 */
export async function labelling(context, graph) {
  const { root, signal } = context;
  const { positions } = graph;
  const lesson = await openLesson(context, "/api/page/label");
  const nextWatch = latestOnly(signal);
  const isOpen = () => lesson.view().count < positions.length;
  let isWatching = false;

  const picture = createGraph(graph, (choose) => act({ choose }), signal);
  const soFar = el("p", { class: "so-far" });
  const closeUp = el("div", { class: "close-up" });
  const question = el("p", { class: "question" });
  const message = remarkLine();
  const winning = button(phrase("backwards-winning"), () => claim("winning"), { key: "w" });
  const losing = button(phrase("backwards-losing"), () => claim("losing"), { key: "l" });
  const next = button(phrase("lesson-next"), () => act("next"), { kind: "primary", key: "n" });
  const kind = "quiet";
  const step = button(phrase("backwards-show-one"), () => act("show_one"), {
    kind,
    key: "s",
    repeats: true,
  });
  const watch = button(phrase("backwards-watch"), toggleWatching, { kind, key: "v" });
  const again = button(phrase("lesson-start-again"), () => act("start_again"), { kind, key: "r" });
  const back = button(phrase("lesson-put-back"), () => act("put_back"), { kind, key: "u" });
  const panel = el(
    "div",
    { class: "panel card" },
    soFar,
    closeUp,
    question,
    message.element,
    el("div", { class: "answers" }, winning, losing, next),
    el("div", { class: "extras" }, step, watch, again, back),
  );
  root.append(el("div", { class: "backwards" }, picture.element, panel));

  /**
   * @param {boolean} on
   * @returns {AbortSignal} aborted when that changes again
   */
  function setWatching(on) {
    isWatching = on;
    relabel(watch, on ? phrase("backwards-pause") : phrase("backwards-watch"));
    return nextWatch();
  }

  async function toggleWatching() {
    const stop = setWatching(!isWatching);
    while (isWatching && !stop.aborted) {
      await lesson.act("show_one");
      if (!isOpen()) setWatching(false);
      await pause(Math.min(WATCH_MS, WHOLE_WATCH_MS / positions.length));
    }
  }

  /** @param {LabelAction} action whatever the student does stops the watching */
  function act(action) {
    setWatching(false);
    return lesson.act(action);
  }

  /** @param {Label} label */
  async function claim(label) {
    const wasOpen = isOpen();
    await act({ claim: label });
    if (wasOpen && !isOpen()) celebrate(question);
  }

  lesson.watch(({ view: { labels, count, chosen, points_at, spoken, can_put_back }, remark }) => {
    const [label, all] = [labels[chosen], labels.length];
    fill(soFar, meter(count / all), el("span", {}, phrase("explore-labelled", { count, all })));
    fill(closeUp, miniature(graph.miniature, positions[chosen].left, positions[0].left[0]));
    fill(question, label ? phrase("backwards-verdict", { label }) : phrase("backwards-question"));
    if (spoken) announce(spoken);
    message.draw(remark);
    for (const control of [winning, losing]) enable(control, !label);
    for (const control of [step, watch]) enable(control, isOpen());
    enable(next, isOpen() && label !== null);
    enable(again, count > 0);
    enable(back, can_put_back);
    picture.show(labels, chosen, points_at);
  });
}
