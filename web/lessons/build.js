// Build a board: choose the tiles that a new one sits on, and the rules find it a number.

import { createBoard } from "../board/board.js";
import { ask } from "../shell/api.js";
import { button, enable, segmented } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { catchTyping } from "../shell/keys.js";
import { go, href, visit } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { openLesson } from "./lesson.js";
import { explain } from "./pages.js";
import { historyButtons, otherWork, quietPicture, remarkLine, titleBar } from "./parts.js";

/** @import { LinkKeys, Screen, ScreenContext } from "../shell/router.js" */

const STARTER_KEYS = "fkmot";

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
  mount: (context) => (context.params.has("idea") ? posets(context) : workbench(context)),
};

/**
 * The link to this lesson as it stands, with some keys changed.
 * @param {ScreenContext} context
 * @param {LinkKeys} keys
 */
function linkTo({ params }, keys) {
  return href({ ...Object.fromEntries(params), ...keys });
}

/** @param {ScreenContext} context */
async function posets(context) {
  const pages = await ask("/api/page/posets", null, { signal: context.signal });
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

/** @param {ScreenContext} context */
async function workbench(context) {
  const { root, signal } = context;
  const lesson = await openLesson(context, "/api/page/build");
  const { act } = lesson;
  const { starters } = lesson.view();

  const label = phrase("build-your-board");
  const board = createBoard({ label, signal, onPick: (pick) => act({ pick }) });
  const box = typingBox((pick) => act({ pick }));
  const talk = remarkLine();
  const choices = starters.map(({ name, numbers }, index) => {
    return { value: numbers, label: name, key: STARTER_KEYS[index] };
  });
  const starts = segmented(phrase("build-start-from"), choices, "", (numbers) =>
    act({ start: choices.findIndex(({ value }) => value === numbers) }),
  );
  const mine = otherWork(phrase("build-my-boards"));
  const steps = historyButtons(act, "u", "d");
  const add = button(phrase("build-add"), () => act("add"), {
    kind: "primary",
    icon: "plus",
    key: "n",
    repeats: true,
  });
  const remove = button(phrase("build-remove"), () => act("remove"), {
    icon: "bin",
    compact: true,
    key: "r",
  });
  const play = button(phrase("lesson-play"), () => leave(() => ({})), {
    icon: "next",
    compact: true,
    key: "y",
  });
  const share = button(phrase("build-challenge"), () => leave(challenge), {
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
  const picture = quietPicture(() => ({ n: lesson.view().n, view: "lattice" }));
  const caption = el("span", { class: "soft" }, phrase("build-start-from"));
  const tools = el("div", { class: "row centred tools" }, steps.elements, remove, add, play, share);
  titleBar(context, mine.element, about, picture);
  board.element.append(box);
  catchTyping(box, signal);
  root.append(
    el("div", { class: "row centred starters" }, caption, starts.element),
    el("div", { class: "stage" }, board.element),
    el("div", { class: "dock" }, talk.element, tools),
  );

  /**
   * Opens a game on the board, once every tap has counted.
   * @param {() => LinkKeys | Promise<LinkKeys>} settings
   */
  async function leave(settings) {
    await lesson.settled();
    const game = { numbers: lesson.view().numbers, moves: "", rule: null, view: "lattice" };
    const keys = { ...game, ...(await settings()) };
    if (!signal.aborted) await go(visit(keys));
  }

  /** Whoever gets the challenge plays the perfect computer, from the side that can win. */
  async function challenge() {
    const game = { n: lesson.view().n, moves: [], mirrored: false };
    const options = { signal, busy: phrase("build-busy") };
    const { winning } = await ask("/api/page/analysis", game, options);
    const first = winning?.length === 0 ? "computer" : null;
    return { page: "share", opponent: "perfect", first, hints: "off" };
  }

  return lesson.watch(async ({ view, remark }) => {
    starts.choose(view.numbers);
    mine.draw(view.others);
    talk.draw(remark);
    steps.draw(view);
    enable(add, view.can_add);
    enable(remove, view.can_remove);
    for (const control of [play, share]) enable(control, view.can_play);
    set(about, { href: linkTo(context, { idea: 0 }) });
    await board.show({ n: view.n, view: "lattice" });
    const mark = /** @type {const} */ ({ kind: "win", text: phrase("build-chosen") });
    board.mark(Object.fromEntries(view.chosen.map((value) => [value, mark])));
    const added = board.element.querySelector(`[data-value="${view.new_tile}"]`);
    // A wide board scrolls on a phone.
    added?.scrollIntoView({ block: "nearest", inline: "center" });
    added?.classList.add("new");
  });
}

/**
 * A box that shows only while numbers are being typed, as on a board that is played.
 * @param {(text: string) => unknown} onEnter
 */
function typingBox(onEnter) {
  const box = el("input", {
    class: "move-box",
    "aria-label": phrase("build-type-label"),
    placeholder: phrase("board-type-placeholder"),
    tabindex: -1,
    autocomplete: "off",
  });
  box.addEventListener("keydown", ({ key, isComposing }) => {
    if (isComposing || (key !== "Enter" && key !== "Escape")) return;
    if (key === "Enter" && box.value.trim()) onEnter(box.value);
    box.value = "";
  });
  return box;
}
