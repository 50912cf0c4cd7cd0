// Build a board: choose the tiles that a new one sits on, and the rules find it a number.

import { createBoard } from "../board/board.js";
import { ask, refusal } from "../shell/api.js";
import { button, enable, segmented } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { warn } from "../shell/notices.js";
import { go, href, visit } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { explain } from "./pages.js";
import { listParam, quietPicture, remarkLine, titleBar } from "./parts.js";
import { rememberPlace } from "./places.js";

/** @import { LinkKeys, Screen, ScreenContext } from "../shell/router.js" */
/** @import { BuildLesson, BuildRequest, Built } from "./types.js" */

/**
 * @typedef {object} State
 * @property {Built} built
 * @property {string[]} before the boards that Undo goes back through, the latest last
 * @property {import("./parts.js").Remark} remark
 */

const MOST_UNDONE = 30;
const STARTER_KEYS = "fkmot";
const FIRST_BOARD = "1,2,3";

/** @type {Screen} */
export const build = {
  name: "build",
  get title() {
    return phrase("build-title");
  },
  get blurb() {
    return phrase("build-blurb");
  },
  layout: "fill",
  async mount(context) {
    const lesson = await ask("/api/page/build-lesson", null, { signal: context.signal });
    return context.params.has("idea") ? posets(context, lesson) : workbench(context, lesson);
  },
};

/**
 * The link to this lesson as it stands, with some keys changed.
 * @param {ScreenContext} context
 * @param {LinkKeys} keys
 */
function linkTo({ params }, keys) {
  return href({ ...Object.fromEntries(params), ...keys });
}

/**
 * @param {ScreenContext} context
 * @param {BuildLesson} lesson
 */
function posets(context, { pages }) {
  const home = linkTo(context, { idea: null });
  return explain(context, {
    title: phrase("build-poset"),
    pages,
    view: "lattice",
    up: button(phrase("build-my-board"), home, {
      kind: "quiet",
      icon: "back",
      compact: true,
      key: "a",
    }),
    onward: [button(phrase("build-one"), home, { kind: "primary", key: "s" })],
  });
}

/**
 * The board that the link names. One that cannot be built on is explained, and left out.
 * @param {ScreenContext} context
 */
async function linkedBoard({ params, signal }) {
  /** @param {string} numbers */
  const open = (numbers) =>
    ask("/api/page/build", { numbers, chosen: listParam(params, "on"), change: null }, { signal });
  try {
    return await open(params.get("numbers") ?? FIRST_BOARD);
  } catch (error) {
    warn(refusal(error));
    return open(FIRST_BOARD);
  }
}

/**
 * @param {ScreenContext} context
 * @param {BuildLesson} lesson
 */
async function workbench(context, { starters }) {
  const { root, params, signal, setParams } = context;
  const first = await linkedBoard(context);
  const before = (params.get("before") ?? "").split("~").filter(Boolean);
  const start = { built: first, before, remark: { text: first.message } };
  const state = screenState(/** @type {State} */ (start), draw);
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  const board = createBoard({ label: phrase("build-your-board"), signal, onPick: choose });
  const talk = remarkLine();
  const choices = starters.map(({ name, numbers }, index) => {
    return { value: numbers, label: name, key: STARTER_KEYS[index] };
  });
  const starts = segmented(phrase("build-start-from"), choices, first.numbers, (numbers) =>
    change(() => ({ numbers, chosen: [] })),
  );
  const add = button(phrase("build-add"), () => change(() => ({ change: "add" })), {
    kind: "primary",
    icon: "plus",
    key: "n",
    repeats: true,
  });
  const remove = button(phrase("build-remove"), () => change(() => ({ change: "remove" })), {
    icon: "bin",
    compact: true,
    key: "r",
  });
  const undo = button(phrase("lesson-undo"), goBack, {
    icon: "undo",
    compact: true,
    key: "u",
    repeats: true,
  });
  const play = button(phrase("lesson-play"), () => inTurn(() => go(visit(gameKeys()))), {
    icon: "next",
    compact: true,
    key: "y",
  });
  const share = button(phrase("build-challenge"), () => inTurn(challenge), {
    icon: "share",
    compact: true,
    key: "s",
  });
  const about = button(phrase("build-poset"), "#", {
    kind: "quiet",
    icon: "hint",
    compact: true,
    key: "w",
  });
  titleBar(
    context,
    about,
    quietPicture(() => ({ n: state.get().built.n, view: "lattice" })),
  );
  root.append(
    el(
      "div",
      { class: "row centred starters" },
      el("span", { class: "soft" }, phrase("build-start-from")),
      starts.element,
    ),
    el("div", { class: "stage" }, board.element),
    el(
      "div",
      { class: "dock" },
      talk.element,
      el("div", { class: "row centred tools" }, undo, remove, add, play, share),
    ),
  );

  /** @param {State} now */
  async function draw({ built, before, remark }) {
    const { n, numbers, chosen, new_tile } = built;
    setParams({ numbers, on: chosen.join(",") || null, before: before.join("~") || null });
    // A board that was only looked at does not replace the one that was being built.
    if (built.numbers !== first.numbers || before.length > 0)
      rememberPlace({ page: "build", numbers, before: before.join("~") });
    starts.choose(numbers);
    talk.draw(remark);
    enable(add, built.can_add);
    enable(remove, built.can_remove);
    enable(undo, before.length > 0);
    for (const control of [play, share]) enable(control, built.can_play);
    set(about, { href: linkTo(context, { idea: 0 }) });
    await board.show({ n, view: "lattice" });
    const mark = /** @type {const} */ ({ kind: "win", text: phrase("build-chosen") });
    board.mark(Object.fromEntries(chosen.map((value) => [value, mark])));
    board.element.querySelector(`[data-value="${new_tile}"]`)?.classList.add("new");
  }

  /**
   * Quick taps are taken in order, each on the board that the one before made.
   * @param {() => unknown} step
   */
  function inTurn(step) {
    const refused = (/** @type {unknown} */ error) =>
      signal.aborted || state.set({ remark: { text: refusal(error), tone: "hint" } });
    const turn = queue.then(step).catch(refused);
    queue = turn.catch(() => {});
    return turn;
  }

  /** @param {Partial<BuildRequest>} changes */
  function askFor(changes) {
    const { numbers, chosen } = state.get().built;
    return ask("/api/page/build", { numbers, chosen, change: null, ...changes }, { signal });
  }

  /** @param {(built: Built) => Partial<BuildRequest>} changesTo */
  function change(changesTo) {
    return inTurn(async () => {
      const old = state.get();
      const built = await askFor(changesTo(old.built));
      const left = built.numbers === old.built.numbers ? [] : [old.built.numbers];
      const before = [...old.before, ...left].slice(-MOST_UNDONE);
      const tone = built.new_tile ? "good" : "plain";
      return state.set({ built, before, remark: { text: built.message, tone } });
    });
  }

  /** @param {string} value */
  function choose(value) {
    return change(({ chosen }) => ({
      chosen: chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value],
    }));
  }

  function goBack() {
    return inTurn(async () => {
      const { before } = state.get();
      const numbers = before.at(-1);
      if (numbers === undefined) return;
      // A board that a damaged link lists is dropped, so that Undo can get past it.
      await state.set({ before: before.slice(0, -1) });
      const built = await askFor({ numbers, chosen: [] });
      await state.set({ built, remark: { text: phrase("build-undone") } });
    });
  }

  function gameKeys() {
    return { numbers: state.get().built.numbers, moves: "", rule: null, view: "lattice" };
  }

  /** Whoever gets the challenge plays the perfect computer, from the side that can win. */
  async function challenge() {
    const game = { n: state.get().built.n, moves: [], mirrored: false };
    const { winning } = await ask("/api/page/analysis", game, {
      signal,
      busy: phrase("build-busy"),
    });
    const first = winning?.length === 0 ? "computer" : null;
    return go(visit({ page: "share", ...gameKeys(), opponent: "perfect", first, hints: "off" }));
  }

  return state.set({});
}
