// Labelling the positions of a small game, from its end up.

import { celebrate } from "../game/celebrate.js";
import { announce } from "../shell/announce.js";
import { ask, latestOnly } from "../shell/api.js";
import { button, enable, relabel } from "../shell/controls.js";
import { el, fill, pause } from "../shell/dom.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { createGraph } from "./graph.js";
import { meter } from "./meter.js";
import { miniature } from "./miniature.js";
import { countParam, remarkLine } from "./parts.js";
import { recallPlace, rememberPlace } from "./places.js";

/** @import { ScreenContext } from "../shell/router.js" */
/** @import { Remark } from "./parts.js" */
/** @import { Graph, Label, Labelled } from "./types.js" */

/**
 * @typedef {object} State
 * @property {(Label | null)[]} labels one for each position
 * @property {number[]} cleared the positions whose labels were rubbed out
 * @property {number} chosen
 * @property {number[]} pointsAt where the moves that the remark speaks of lead
 * @property {boolean} watching
 * @property {Remark} remark
 */

const WATCH_MS = 2200;
/** A large graph fills in faster, so that all of it takes about this long. */
const WHOLE_WATCH_MS = 40_000;

/** @param {string | null | undefined} list the numbers of positions, as a link has them */
export function positionsIn(list) {
  return (list ?? "").split(",").flatMap((text) => (/^\d{1,3}$/.test(text) ? [Number(text)] : []));
}

/** @param {Omit<Labelled, "labelled">} game */
function placeOf({ n, moves, mirrored }) {
  return { page: "backwards", n, moves: moves.join(","), rule: mirrored ? "mirrored" : null };
}

/**
 * Gives a link without labels those that were last made on this board. A link with its own keeps
 * them, and the others can be put back.
 * @param {ScreenContext} context
 * @param {Omit<Labelled, "labelled">} game
 */
export function restoreLabels({ params, setParams }, game) {
  const { labelled, cleared } = recallPlace(placeOf(game)) ?? {};
  if (!params.has("labelled") && !params.has("cleared")) return setParams({ labelled, cleared });
  const earlier = [params.get("cleared"), labelled, cleared].flatMap(positionsIn);
  setParams({ cleared: [...new Set(earlier)].join(",") || null });
}

/** @param {(Label | null)[]} labels */
const labelled = (labels) => [...labels.keys()].filter((index) => labels[index]);

/**
 * What a graph from the rules says. It singles out the first position with no label, or the start.
 * @param {Graph} graph
 */
function fromGraph({ positions, message }) {
  const labels = positions.map(({ label }) => label);
  const chosen = labels.includes(null) ? labels.indexOf(null) : labels.length - 1;
  return { labels, chosen, pointsAt: [], watching: false, remark: { text: message } };
}

/**
 * @param {ScreenContext} context
 * @param {Graph} graph
 * @param {Omit<Labelled, "labelled">} game
 */
export function labelling({ root, params, signal, setParams }, graph, game) {
  const { positions } = graph;
  /** @type {State} */
  const first = {
    ...fromGraph(graph),
    cleared: positionsIn(params.get("cleared")).filter((index) => index < positions.length),
  };
  if (params.has("at")) first.chosen = countParam(params, "at", positions.length - 1);
  const state = screenState(first, draw);
  const nextWatch = latestOnly(signal);
  /** Calls take turns, so that quick presses all count. @type {Promise<unknown>} */
  let queue = Promise.resolve();

  const picture = createGraph(graph, choose, signal);
  const soFar = el("p", { class: "so-far" });
  const closeUp = el("div", { class: "close-up" });
  const question = el("p", { class: "question" });
  const message = remarkLine();
  const winning = button(phrase("backwards-winning"), () => claim("winning"), { key: "w" });
  const losing = button(phrase("backwards-losing"), () => claim("losing"), { key: "l" });
  const next = button(phrase("lesson-next"), chooseNext, { kind: "primary", key: "n" });
  const step = button(phrase("backwards-show-one"), () => claim(null), {
    kind: "quiet",
    key: "s",
    repeats: true,
  });
  const watch = button(phrase("backwards-watch"), toggleWatching, { kind: "quiet", key: "v" });
  const again = button(phrase("lesson-start-again"), startAgain, { kind: "quiet", key: "r" });
  const back = button(phrase("lesson-put-back"), putBack, { kind: "quiet", key: "u" });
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

  /** @param {State} now */
  function draw({ labels, cleared, chosen, pointsAt, watching, remark }) {
    const [label, open, done] = [labels[chosen], labels.includes(null), labelled(labels)];
    const missing = cleared.filter((index) => !labels[index]);
    const work = { labelled: done.join(",") || null, cleared: missing.join(",") || null };
    setParams({ ...work, at: chosen === labels.indexOf(null) ? null : chosen });
    if (work.labelled || work.cleared) rememberPlace({ ...placeOf(game), ...work });
    const count = phrase("explore-labelled", { count: done.length, all: labels.length });
    fill(soFar, meter(done.length / labels.length), el("span", {}, count));
    fill(closeUp, miniature(graph.miniature, positions[chosen].left, positions[0].left[0]));
    fill(question, label ? phrase("backwards-verdict", { label }) : phrase("backwards-question"));
    message.draw(remark);
    for (const control of [winning, losing]) enable(control, !label);
    for (const control of [step, watch]) enable(control, open);
    enable(next, open && label !== null);
    enable(again, done.length > 0);
    enable(back, missing.length > 0);
    relabel(watch, watching ? phrase("backwards-pause") : phrase("backwards-watch"));
    picture.show(labels, chosen, pointsAt);
  }

  /**
   * Stops watching, and does something once what came before it is done.
   * @param {() => unknown} action
   */
  function inTurn(action) {
    nextWatch();
    const turn = queue.then(() => state.set({ watching: false })).then(action);
    queue = turn.catch(() => {});
    return turn;
  }

  /** @param {number} position */
  function choose(position) {
    return inTurn(() => singleOut(position));
  }

  function chooseNext() {
    return inTurn(() => singleOut(Math.max(state.get().labels.indexOf(null), 0)));
  }

  /** @param {number} chosen */
  function singleOut(chosen) {
    const { labels } = state.get();
    const [label, { left, moves }] = [labels[chosen], positions[chosen]];
    if (label) return judge([chosen, label], signal);
    const ends = moves.map(({ take, to }) =>
      phrase("backwards-spoken-move", { take, label: labels[to] ?? "none" }),
    );
    announce(phrase("backwards-spoken", { left: left.join(", "), moves: ends.join(" ") }));
    // The rule is read out once, and not at every step of the arrow keys.
    const { remark } = state.get();
    const text = phrase("backwards-rule");
    return state.set({ chosen, pointsAt: [], remark: remark.text === text ? remark : { text } });
  }

  /**
   * @param {[number, Label] | null} claim without one, the next label is filled in
   * @param {AbortSignal} stop
   */
  async function judge(claim, stop) {
    const before = state.get().labels;
    if (!claim && !before.includes(null)) return;
    const attempt = { so_far: { ...game, labelled: labelled(before) }, claim };
    const ruling = await ask("/api/page/label", attempt, { signal: stop });
    const labels = before.with(ruling.position, ruling.label ?? before[ruling.position]);
    state.set({
      labels,
      chosen: ruling.position,
      pointsAt: ruling.points_at,
      watching: state.get().watching && labels.includes(null),
      remark: { text: ruling.message, tone: ruling.label ? "good" : "hint" },
    });
    if (claim && before.includes(null) && !labels.includes(null)) celebrate(question);
  }

  /** @param {Label | null} label */
  function claim(label) {
    return inTurn(() => judge(label && [state.get().chosen, label], signal));
  }

  function toggleWatching() {
    if (state.get().watching) return inTurn(() => {});
    return inTurn(() => void watchAll(nextWatch()));
  }

  /** @param {AbortSignal} stop */
  async function watchAll(stop) {
    state.set({ watching: true });
    while (state.get().watching && !stop.aborted) {
      await judge(null, stop);
      await pause(Math.min(WATCH_MS, WHOLE_WATCH_MS / positions.length));
    }
  }

  /**
   * @param {(all: number[]) => [number[], number[]]} share parts the positions that have ever had
   *   a label into those that have one now and those that can be put back
   */
  function relabelAll(share) {
    return inTurn(async () => {
      const { labels, cleared: before } = state.get();
      const [kept, cleared] = share([...new Set([...labelled(labels), ...before])]);
      const fresh = await ask("/api/page/backwards", { ...game, labelled: kept }, { signal });
      state.set({ ...fromGraph(fresh), cleared });
    });
  }

  function startAgain() {
    return relabelAll((all) => [[], all]);
  }

  function putBack() {
    return relabelAll((all) => [all, []]);
  }

  state.set({});
}
