// Sets up a position, such as the one on a student's paper, by switching tiles on and off.

import { createBoard } from "../board/board.js";
import { ask } from "../shell/api.js";
import { button, enable, messageLine } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";

/** @import { GameState, TileState } from "../types.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

/** @typedef {{off: Set<number>, remark: string}} SetUpState the tiles off, counted from 0 */

/** @type {Screen} */
export const setUp = {
  name: "setup",
  get title() {
    return phrase("set-up-title");
  },
  layout: "fill",
  readsGame: true,
  mount,
};

/**
 * @param {GameState} untouched
 * @param {Set<number>} off
 * @returns {GameState}
 */
function withTilesOff(untouched, off) {
  const gone = { turn: 0, taken: false, reason: "" };
  /** @type {(tile: TileState, index: number) => TileState} */
  const switched = (tile, index) => ({ ...tile, gone: off.has(index) ? gone : null });
  return { ...untouched, tiles: untouched.tiles.map(switched) };
}

/** @param {ScreenContext} context */
async function mount({ root, params, session, signal, setParams }) {
  const game = session.view();
  const { view, mirrored } = game.link;
  const n = game.link.n ?? "12";
  const untouched = await ask("/api/page/game", { n, moves: [], mirrored: false }, { signal });
  const linked =
    params.get("off")?.split(",").map(Number) ??
    game.game?.tiles.map(({ gone }, index) => (gone ? index : 0)) ??
    [];
  const first = new Set(linked.filter((index) => index > 0 && untouched.tiles[index]));
  const state = screenState(/** @type {SetUpState} */ ({ off: first, remark: "" }), draw);

  const message = messageLine();
  const board = createBoard({ label: phrase("set-up-label"), signal, onPick: flip });
  const start = button(phrase("set-up-start"), "#", { kind: "primary", key: "s" });
  const allOn = button(phrase("set-up-all-on"), () => state.set({ off: new Set(), remark: "" }), {
    key: "a",
  });
  const cancel = button(phrase("set-up-cancel"), game.hash, { key: "q" });

  /** @param {string} value */
  function flip(value) {
    const [index, off] = [board.indexOf(value), new Set(state.get().off)];
    if (index === 0) return state.set({ remark: phrase("set-up-one-stays") });
    if (!off.delete(index)) off.add(index);
    return state.set({ off, remark: "" });
  }

  /** @param {SetUpState} now */
  async function draw({ off, remark }) {
    setParams({ off: [...off].sort((a, b) => a - b).join(",") });
    await board.show({ n, view, game: withTilesOff(untouched, off), seatOf: () => 0 });
    const on = board.values().filter((_, index) => !off.has(index));
    const chosen = off.size > 0 ? { numbers: on.map(board.labelOf).join(", "), rule: null } : { n };
    set(start, { href: href({ ...chosen, moves: "" }) });
    enable(allOn, off.size > 0);
    const task = phrase("set-up-task", { count: on.length });
    const rule = mirrored && off.size > 0 && phrase("set-up-usual-rule");
    message.say([remark, task, rule].filter(Boolean).join(" "));
  }

  root.append(
    board.element,
    message.element,
    el("div", { class: "row centred" }, cancel, allOn, start),
  );
  return state.set({});
}
