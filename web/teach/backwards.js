// Working backwards: label every position from the end up, or look at just the losing ones.

import { announce } from "../shell/announce.js";
import { ask, latestOnly } from "../shell/api.js";
import { button, enable, messageLine, segmented } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { go, href } from "../shell/router.js";
import { createGraph } from "./graph.js";
import { miniature } from "./miniature.js";
import { answerOrExplain, linkedGame, listParam, numberBox, pause, titleBar } from "./parts.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Graph, Label, Labelled } from "./types.js" */

const WATCH_MS = 2200;
/** A large graph fills in faster, so that all of it takes about this long. */
const WHOLE_WATCH_MS = 40_000;
const GALLERY_PAGE = 48;
/** So few positions have room to be drawn larger. */
const FEW = 12;

/** @type {Screen} */
export const backwards = {
  name: "backwards",
  title: "Work backwards",
  blurb: "Start at the end of the game, and find out which positions win.",
  layout: "fill",
  readsGame: true,
  async mount(context) {
    const { params, signal } = context;
    const game = linkedGame(context);
    const labelled = listParam(params, "labelled").filter((text) => /^\d{1,3}$/.test(text));
    const request = { ...game, labelled: labelled.map(Number) };
    const keys = { page: "backwards", rule: params.get("rule") };
    const box = numberBox("N", game.n, async (n) => {
      await ask("/api/page/backwards", { ...request, n, moves: [] }, { signal });
      return { ...keys, n };
    });
    const graph = await answerOrExplain(context, ask("/api/page/backwards", request, { signal }));
    if (!graph) return titleBar(context, box);

    const drawn = graph.positions.length > 0;
    const part = drawn && params.get("show") !== "losing" ? "all" : "losing";
    const choices = [
      { value: "all", label: "All positions", key: "a" },
      { value: "losing", label: "Losing ones", key: "g" },
    ];
    const parts = segmented("Show", choices, part, (show) => {
      go(href({ ...Object.fromEntries(params), show }));
    });
    titleBar(context, drawn && parts.element, box);
    if (part === "all") return labelling(context, graph, request);
    return gallery(context, request, !drawn && graph.message);
  },
};

/**
 * @param {ScreenContext} context
 * @param {Graph} graph
 * @param {Labelled} game
 */
function labelling({ root, signal, setParams }, graph, game) {
  const { positions } = graph;
  const unlabelled = () => positions.findIndex(({ label }) => !label);
  const nextWatch = latestOnly(signal);
  let chosen = Math.max(unlabelled(), 0);
  let watching = false;
  /** The labels that "Start again" rubbed out. @type {(Label | null)[] | null} */
  let cleared = null;

  const picture = createGraph(graph, choose, signal);
  const closeUp = el("div", { class: "close-up" });
  const question = el("p", { class: "question" });
  const message = messageLine();
  const winning = button("Winning", () => claim("winning"), { key: "w" });
  const losing = button("Losing", () => claim("losing"), { key: "l" });
  const next = button("Next", () => choose(unlabelled()), { kind: "primary", key: "n" });
  const step = button("Show one", () => claim(null), { kind: "quiet", key: "s" });
  const watch = button("Watch", toggleWatching, { kind: "quiet", key: "v" });
  const again = button("Start again", startAgain, { kind: "quiet", key: "r" });
  const answers = el("div", { class: "row centred" }, winning, losing, next);
  const extras = el("div", { class: "row centred" }, step, watch, again);
  const panel = el(
    "div",
    { class: "panel card" },
    closeUp,
    question,
    message.element,
    answers,
    extras,
  );
  root.append(el("div", { class: "backwards" }, picture.element, panel));

  const labelled = () => [...positions.keys()].filter((index) => positions[index].label);

  /** @param {number[]} [pointsAt] */
  function draw(pointsAt = []) {
    const { left, label } = positions[chosen];
    const open = unlabelled() >= 0;
    fill(closeUp, miniature(graph.miniature, left, positions[0].left[0]));
    fill(question, label ? `This position is ${label}.` : "Your turn. Winning or losing?");
    for (const control of [winning, losing]) enable(control, !label);
    for (const control of [step, watch]) enable(control, open);
    enable(next, open && label !== null);
    enable(again, cleared !== null || labelled().length > 0);
    fill(watch, watching ? "Pause" : "Watch");
    fill(again, cleared ? "Undo" : "Start again");
    setParams({ labelled: labelled().join(",") || null });
    picture.show(chosen, pointsAt);
  }

  function stopWatching() {
    watching = false;
    return nextWatch();
  }

  /** @param {number} position */
  function choose(position) {
    const stop = stopWatching();
    chosen = position;
    const { left, label, moves } = positions[chosen];
    if (label) return judge([chosen, label], stop);
    message.show(graph.rule);
    const ends = moves.map(({ take, to }) => `Take ${take}: ${positions[to].label ?? "no label"}.`);
    announce(`Left: ${left.join(", ")}. ${ends.join(" ")}`);
    return draw();
  }

  /**
   * @param {[number, Label] | null} claim
   * @param {AbortSignal} stop
   */
  async function judge(claim, stop) {
    const attempt = { so_far: { ...game, labelled: labelled() }, claim };
    const ruling = await ask("/api/page/label", attempt, { signal: stop });
    chosen = ruling.position;
    if (ruling.label) [positions[chosen].label, cleared] = [ruling.label, null];
    watching &&= unlabelled() >= 0;
    message.say(ruling.message, ruling.label ? "good" : "hint");
    draw(ruling.points_at);
  }

  /** @param {Label | null} label */
  function claim(label) {
    return judge(label && [chosen, label], stopWatching());
  }

  async function toggleWatching() {
    watching = !watching;
    const stop = nextWatch();
    draw();
    while (watching && !stop.aborted) {
      await judge(null, stop);
      await pause(Math.min(WATCH_MS, WHOLE_WATCH_MS / positions.length));
    }
  }

  function startAgain() {
    const restored = cleared;
    cleared = restored ? null : positions.map(({ label }) => label);
    for (const [index, position] of positions.entries()) position.label = restored?.[index] ?? null;
    return choose(Math.max(unlabelled(), 0));
  }

  message.show(graph.message);
  draw();
}

/**
 * @param {ScreenContext} context
 * @param {Labelled} game
 * @param {string | false} note why the whole graph is not shown
 */
async function gallery(context, game, note) {
  const { root, signal } = context;
  const found = await answerOrExplain(context, ask("/api/page/gallery", game, { signal }));
  if (!found) return;
  const { miniature: layout, positions, message } = found;
  const list = el("ul", { class: "gallery", "aria-label": "Losing positions" });
  list.classList.toggle("few", positions.length <= FEW);
  const more = button("Show more", showMore, { key: "m" });
  function showMore() {
    const shown = list.childElementCount;
    for (const left of positions.slice(shown, shown + GALLERY_PAGE)) {
      const words = el("span", { class: "visually-hidden" }, left.join(", "));
      list.append(el("li", {}, miniature(layout, left, positions[0][0]), words));
    }
    enable(more, list.childElementCount < positions.length);
  }
  showMore();
  if (note) root.append(el("p", { class: "soft" }, note));
  root.append(el("p", { class: "lead" }, message), list);
  if (positions.length > GALLERY_PAGE) root.append(el("div", { class: "row centred" }, more));
}
