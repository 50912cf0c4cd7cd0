// The guided path: try to beat the perfect opponent, and then see the idea.

import { createBoard } from "../board/board.js";
import { createMatch } from "../game/match.js";
import { viewChoice } from "../game/views.js";
import { announce } from "../shell/announce.js";
import { ask } from "../shell/api.js";
import { button, enable, segmented } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { go, href } from "../shell/router.js";
import { countParam, titleBar, turnByKeys } from "./parts.js";
import { saved } from "./saved.js";

/** @import { LinkKeys, Screen, ScreenContext } from "../shell/router.js" */
/** @import { Stage } from "./types.js" */

/** @type {Screen} */
export const strategies = {
  name: "strategies",
  title: "Strategies",
  blurb: "Try to beat the perfect computer. Then see the idea that does it.",
  readsGame: true,
  async mount(context) {
    const { root, params, signal } = context;
    const stages = await ask("/api/page/strategies", null, { signal });
    const index = stages.findIndex(({ id }) => id === params.get("stage"));
    root.classList.add(index < 0 ? "narrow" : "fill");
    if (index < 0) return overview(context, stages);
    if (params.has("idea")) return idea(context, stages[index], stages[index + 1]);
    return challenge(context, stages[index]);
  },
};

/**
 * @param {Stage | undefined} stage
 * @param {LinkKeys} [keys]
 */
const linkTo = (stage, keys) => href({ page: "strategies", stage: stage?.id, ...keys });

function backToPath() {
  return button("All steps", linkTo(undefined), {
    kind: "quiet",
    icon: "back",
    compact: true,
    key: "a",
  });
}

/**
 * @param {ScreenContext} context
 * @param {Stage[]} stages
 */
async function overview({ root, signal }, stages) {
  const { done } = await saved();
  if (signal.aborted) return;
  /** @param {Stage} stage */
  const isDone = ({ id }) => done.includes(`strategy/${id}`);
  const next = stages.find((stage) => !isDone(stage));
  const items = stages.map((stage, index) => {
    const finished = isDone(stage);
    const card = el(
      "a",
      { class: "card", href: linkTo(stage), "aria-current": stage === next && "step" },
      el("span", { class: "stop", "aria-hidden": "true" }, finished ? icon("check") : index + 1),
      el("h2", {}, stage.title),
      el(
        "p",
        { class: "soft" },
        finished ? `Done: ${stage.idea}` : `Try ${stage.numbers.join(", ")}`,
      ),
    );
    return el("li", { class: finished && "done" }, card);
  });
  const lead = "The computer never makes a mistake. With the right idea, you can still beat it.";
  root.append(el("p", { class: "lead" }, lead), el("ol", { class: "path" }, items));
}

/**
 * @param {ScreenContext} context
 * @param {Stage} stage
 */
function challenge(context, stage) {
  const { root, heading, opened, signal, setParams } = context;
  const { link } = opened;
  const numbers = stage.numbers.map(String);
  const n = numbers.find((each) => each === link.n) ?? numbers[0];
  const following = numbers[numbers.indexOf(n) + 1];
  let moves = (n === link.n && !link.mirrored && link.moves) || [];
  let { view } = link;

  const match = createMatch({
    signal,
    onMove(next) {
      moves = next;
      setParams({ n, moves: moves.join(",") });
    },
    onShow(winner) {
      const movesOn = winner === 1 || (winner !== null && stage.computer_first);
      onward.hidden = !movesOn || !following;
      reveal.classList.toggle("primary", movesOn && !following);
      again.classList.toggle("primary", winner !== null && !movesOn);
    },
  });
  function show() {
    const computer = { opponent: /** @type {const} */ ("perfect"), swapped: stage.computer_first };
    return match.show({ n, moves, view, mirrored: false, seed: null, ...computer });
  }
  function restart() {
    moves = [];
    setParams({ moves: null });
    return show();
  }
  /** @param {string} n */
  const open = (n) => go(linkTo(stage, { n, view }));

  const boards = segmented(
    "Number",
    numbers.map((value) => ({ value, label: value })),
    n,
    open,
  );
  const views = viewChoice(view, (chosen) => {
    view = chosen;
    setParams({ view });
    return show();
  });
  const again = button("Try again", restart, { icon: "again", compact: true, key: "r" });
  const onward = button(`Now try ${following}`, () => open(following), {
    kind: "primary",
    key: "n",
  });
  const reveal = button("Show the idea", linkTo(stage, { idea: 0 }), {
    icon: "hint",
    compact: true,
    key: "i",
  });
  onward.hidden = true;
  fill(heading, stage.title);
  titleBar(context, backToPath());
  root.append(
    el(
      "div",
      { class: "title-bar" },
      el("p", { class: "challenge" }, stage.challenge),
      boards.element,
    ),
    match.element,
    el("div", { class: "row centred" }, views.element, again, onward, reveal),
  );
  return show();
}

/**
 * @param {ScreenContext} context
 * @param {Stage} stage
 * @param {Stage | undefined} following
 */
function idea(context, stage, following) {
  const { root, heading, params, signal, setParams } = context;
  const last = stage.pages.length - 1;
  let at = countParam(params, "idea", last);
  const board = createBoard({ label: "The board that the text describes", signal });
  const text = el("p", { class: "idea centred" });
  const count = el("span", { class: "soft" });
  const back = button("Back", () => turn(-1), { icon: "back", compact: true, key: "b" });
  const next = button("Next", () => turn(1), { kind: "primary", key: "n" });
  const retry = button("Try it", linkTo(stage, { view: "grid" }), { key: "t" });
  const onward = following
    ? button("Next step", linkTo(following), { kind: "primary", key: "s" })
    : button("Hunt for patterns", href({ page: "atlas" }), { kind: "primary", key: "s" });
  fill(heading, stage.idea);
  titleBar(context, backToPath());
  root.append(
    board.element,
    text,
    el("div", { class: "row centred" }, back, count, next, retry, onward),
  );
  turnByKeys(back, next, signal);

  async function draw() {
    const page = stage.pages[at];
    const pressed = document.activeElement === next;
    fill(text, page.text);
    fill(count, `${at + 1} of ${last + 1}`);
    enable(back, at > 0);
    enable(next, at < last);
    [next.hidden, retry.hidden, onward.hidden] = [at === last, at < last, at < last];
    if (pressed && at === last) onward.focus();
    const finishing = at === last && saved({ finish: `strategy/${stage.id}` });
    await Promise.all([
      finishing,
      board.show({ n: String(page.n), moves: page.moves.map(String), view: "grid" }),
    ]);
  }
  /** @param {number} by */
  function turn(by) {
    at += by;
    setParams({ idea: at });
    announce(stage.pages[at].text);
    return draw();
  }
  return draw();
}
