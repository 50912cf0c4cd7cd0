// Labelling the positions of a small game, from its end up.

import { announce } from "../shell/announce.js";
import { ask, latestOnly } from "../shell/api.js";
import { button, enable, relabel } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { screenState } from "../shell/state.js";
import { createGraph } from "./graph.js";
import { miniature } from "./miniature.js";
import { countParam, listParam, pause, remarkLine } from "./parts.js";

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

/**
 * A key of the link that holds the numbers of positions.
 * @param {URLSearchParams} params
 * @param {string} key
 */
export function positionsParam(params, key) {
  return listParam(params, key).flatMap((text) => (/^\d{1,3}$/.test(text) ? [Number(text)] : []));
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
    cleared: positionsParam(params, "cleared").filter((index) => index < positions.length),
  };
  if (params.has("at")) first.chosen = countParam(params, "at", positions.length - 1);
  const state = screenState(first, draw);
  const nextWatch = latestOnly(signal);
  /** Calls take turns, so that quick presses all count. @type {Promise<unknown>} */
  let queue = Promise.resolve();

  const picture = createGraph(graph, choose, signal);
  const closeUp = el("div", { class: "close-up" });
  const question = el("p", { class: "question" });
  const message = remarkLine();
  const winning = button("Winning", () => claim("winning"), { key: "w" });
  const losing = button("Losing", () => claim("losing"), { key: "l" });
  const next = button("Next", chooseNext, { kind: "primary", key: "n" });
  const step = button("Show one", () => claim(null), { kind: "quiet", key: "s", repeats: true });
  const watch = button("Watch", toggleWatching, { kind: "quiet", key: "v" });
  const again = button("Start again", startAgain, { kind: "quiet", key: "r" });
  const back = button("Put back", putBack, { kind: "quiet", key: "u" });
  const panel = el(
    "div",
    { class: "panel card" },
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
    setParams({
      labelled: done.join(",") || null,
      cleared: missing.join(",") || null,
      at: chosen === labels.indexOf(null) ? null : chosen,
    });
    fill(closeUp, miniature(graph.miniature, positions[chosen].left, positions[0].left[0]));
    fill(question, label ? `This position is ${label}.` : "Your turn. Winning or losing?");
    message.draw(remark);
    for (const control of [winning, losing]) enable(control, !label);
    for (const control of [step, watch]) enable(control, open);
    enable(next, open && label !== null);
    enable(again, done.length > 0);
    enable(back, missing.length > 0);
    relabel(watch, watching ? "Pause" : "Watch");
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
    const ends = moves.map(({ take, to }) => `Take ${take}: ${labels[to] ?? "no label"}.`);
    announce(`Left: ${left.join(", ")}. ${ends.join(" ")}`);
    // The rule is read out once, and not at every step of the arrow keys.
    const { remark } = state.get();
    const rule = remark.text === graph.rule ? remark : { text: graph.rule };
    return state.set({ chosen, pointsAt: [], remark: rule });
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
