// Sets up a position, such as the one on a student's paper, by switching tiles on and off.

import { createBoard } from "../board/board.js";
import { numberBox, titleBar } from "../lessons/parts.js";
import { ask, refusal } from "../shell/api.js";
import { button, enable, messageLine, segmented } from "../shell/controls.js";
import { el, set } from "../shell/dom.js";
import { keysOf, visit, withKeys } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { caption } from "./players.js";

/** @import { GameState, SetUpRequest, TileState } from "../types.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

const SEATS = /** @type {const} */ ([1, 2]);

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
 * The link that sets up a game's position. One that was set up here returns to the board that it
 * was set up on, so that its numbers can be put back.
 * @param {import("../types.js").SessionView} game
 */
export function setUpLink({ hash, back }) {
  const board = back?.page === "setup" && keysOf(back.hash).get("board");
  return withKeys(hash, { page: "setup", board: board || null });
}

/**
 * @param {GameState} untouched
 * @param {number[]} off
 * @returns {GameState}
 */
function withTilesOff(untouched, off) {
  const gone = { turn: 0, taken: false, reason: "" };
  /** @type {(tile: TileState, index: number) => TileState} */
  const switched = (tile, index) => ({ ...tile, gone: off.includes(index) ? gone : null });
  return { ...untouched, tiles: untouched.tiles.map(switched) };
}

/**
 * The set-up that the link holds, or else the position of the game that it was opened from.
 * @param {ScreenContext} context
 * @returns {SetUpRequest}
 */
function linked({ params, opened: { link }, session }) {
  const tiles = (params.get("off") ?? "").split(",").filter((tile) => /^\d{1,9}$/.test(tile));
  const isOwn = params.has("off") || link.n === null;
  return {
    n: link.n ?? "12",
    moves: link.moves ?? [],
    mirrored: link.mirrored,
    board: params.get("board"),
    off: isOwn ? tiles.map(Number) : null,
    flip: null,
    second: (params.get("turn") ?? String(session.view().to_move)) === "2",
  };
}

/** @param {ScreenContext} context */
async function mount(context) {
  const { root, params, session, signal, setParams } = context;
  const game = session.view();
  let now = linked(context);
  const { mirrored } = now;
  const cancel = button(phrase("set-up-cancel"), game.hash, { key: "q" });
  const message = messageLine();

  /** @param {string} typed */
  async function otherBoard(typed) {
    const fresh = { ...now, board: typed, off: [] };
    const { board } = await ask("/api/page/set-up", fresh, { signal });
    return board === now.board ? null : { ...Object.fromEntries(params), board, off: "" };
  }
  const first = await ask("/api/page/set-up", now, { signal }).catch(refusal);
  const shown = typeof first === "string" ? "" : first.board;
  titleBar(context, numberBox(phrase("set-up-number"), shown, otherBoard));
  if (typeof first === "string") {
    root.append(message.element, el("div", { class: "row centred" }, cancel));
    return message.say(first, "hint");
  }

  const board = createBoard({
    label: phrase("set-up-label"),
    signal,
    onPick: (value) => change({ flip: board.indexOf(value) }),
  });
  const turns = SEATS.map((seat) => ({
    value: String(seat),
    label: caption({ ...game, winner: null }, seat, true),
    key: seat === 1 ? "o" : "t",
  }));
  const turn = segmented(phrase("set-up-turn"), turns, now.second ? "2" : "1", (seat) =>
    change({ second: seat === "2" }),
  );
  const start = button(phrase("set-up-start"), "#", { kind: "primary", key: "s" });
  const allOn = button(phrase("set-up-all-on"), () => change({ off: [] }), { key: "a" });
  const untouched = await ask("/api/page/game", { n: shown, moves: [], mirrored }, { signal });

  /** @type {Promise<unknown>} each change starts from the answer to the one before */
  let queue = Promise.resolve();
  /** @param {Partial<SetUpRequest>} changes */
  function change(changes) {
    const next = queue.then(async () => {
      const asked = { ...now, ...changes };
      return draw(await ask("/api/page/set-up", asked, { signal }), asked.second);
    });
    queue = next.catch(() => {});
    return next;
  }

  /**
   * @param {import("../types.js").SetUpAnswer} answer
   * @param {boolean} second
   */
  async function draw({ off, message: text, start: keys }, second) {
    now = { ...now, board: shown, off, second };
    setParams({ board: shown, off: off.join(","), turn: second ? 2 : 1 });
    enable(set(start, { href: keys && visit({ ...keys, ...ownSettings(game) }) }), keys !== null);
    enable(allOn, off.length > 0);
    const tiles = withTilesOff(untouched, off);
    await board.show({ n: shown, mirrored, view: game.link.view, game: tiles, seatOf: () => 0 });
    message.say(text);
  }

  root.append(
    board.element,
    message.element,
    el(
      "div",
      { class: "row centred" },
      turn.element,
      el("div", { class: "row centred" }, cancel, allOn, start),
    ),
  );
  return draw(first, now.second);
}

/**
 * The game's own settings, which need not be the tab's.
 * @param {import("../types.js").SessionView} game
 */
function ownSettings({ link: { opponent, hints, undo, view } }) {
  const [on, off] = [null, "off"];
  return { opponent, hints: hints ? on : off, undo: undo ? on : off, view };
}
