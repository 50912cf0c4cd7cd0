// Find every divisor by tapping: the child chooses which numbers to try, and when to stop.

import { ask } from "../shell/api.js";
import { button, enable } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { answerOrExplain, listParam, remarkLine } from "./parts.js";
import { chip, createRectangle } from "./rectangle.js";
import { saved } from "./saved.js";
import { createTapPad } from "./tap-pad.js";

/** @import { Remark } from "./parts.js" */
/** @import { Tap } from "./types.js" */

/**
 * @typedef {object} State
 * @property {Tap[]} tapped the latest last
 * @property {boolean} complete never until the child has said so
 * @property {Remark} remark
 */

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {string} n
 */
export async function tapping(context, n) {
  const { root, params, signal, setParams } = context;
  const taps = await answerOrExplain(context, ask("/api/page/taps", { n }, { signal }));
  if (!taps) return;
  const tapped = listParam(params, "tapped").flatMap((text) => taps[Number(text) - 1] ?? []);
  const opening = { text: phrase("taps-opening", { n }) };
  const first = { tapped, complete: false, remark: opening };
  const state = screenState(/** @type {State} */ (first), draw);

  const rectangle = createRectangle(Number(n));
  const pad = createTapPad(taps, tap);
  const found = el("ul", { class: "chips", "aria-label": phrase("class-list-so-far") });
  const message = remarkLine();
  const undo = button(phrase("lesson-undo"), takeBack, {
    icon: "undo",
    compact: true,
    key: "u",
    repeats: true,
  });
  const done = button(phrase("taps-done"), check, { kind: "primary", key: "d" });
  const play = button(phrase("lesson-play"), href({ n, moves: "" }), { kind: "primary", key: "g" });
  const stage = el("div", { class: "stage tapping" }, pad.element, rectangle.element, found);
  const pager = el("div", { class: "pager" }, undo, done, play);
  const dock = el("div", { class: "dock" }, message.element, pager);
  root.append(stage, dock);

  /** @param {State} now */
  function draw({ tapped, complete, remark }) {
    const numbers = tapped.map(({ number }) => number);
    const divisors = [...new Set(tapped.flatMap(({ step }) => step.found))].sort((a, b) => a - b);
    const latest = tapped.at(-1)?.step;
    setParams({ tapped: numbers.join(",") || null });
    pad.show([...numbers, ...divisors]);
    rectangle.show(latest);
    fill(
      found,
      divisors.map((value) => chip(value, !!latest?.found.includes(value))),
    );
    message.draw(remark);
    enable(undo, tapped.length > 0);
    enable(done, !complete);
    play.hidden = !complete;
  }

  /** @param {Tap} chosen */
  function tap(chosen) {
    const { found, message: text } = chosen.step;
    const others = state.get().tapped.filter((each) => each !== chosen);
    const tone = found.length > 0 ? "good" : "hint";
    state.set({ tapped: [...others, chosen], remark: { text, tone } });
  }

  function takeBack() {
    const { tapped } = state.get();
    const text = phrase("taps-taken-back", { number: String(tapped.at(-1)?.number) });
    state.set({ tapped: tapped.slice(0, -1), complete: false, remark: { text } });
  }

  async function check() {
    const { tapped } = state.get();
    const request = { n, tapped: tapped.map(({ number }) => number) };
    const { complete, message: text } = await ask("/api/page/tapped", request, { signal });
    if (tapped !== state.get().tapped) return;
    state.set({ complete, remark: { text, tone: complete ? "good" : "hint" } });
    if (complete) await saved({ finish: `listed/${n}` });
  }

  state.set({});
}
