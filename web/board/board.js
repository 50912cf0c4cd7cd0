// The board: real buttons, placed by a diagram and painted from a position. It knows no rules.

import { ask, latestOnly } from "../shell/api.js";
import { el, fill, set } from "../shell/dom.js";
import { aspectOf, cellSize, scrollToFirst } from "./fit.js";
import { listen } from "./input.js";
import { moveMaker } from "./moves.js";
import { createPainter } from "./painter.js";
import { key, scenery } from "./scenery.js";
import { createTile } from "./tile.js";
import { moveBox } from "./typing.js";

/** @import { Diagram, GameState, Sketch, Slide, TileState, View } from "../types.js" */
/** @import { Mark, Seat } from "./tile.js" */

/** On larger boards Tab stops once, and the arrow keys do the rest. */
const MOST_TAB_STOPS = 24;
const TRAVEL_MS = 1300;

/**
 * @typedef {object} BoardOptions
 * @property {string} label its name for screen readers
 * @property {boolean} [small] takes its height from its width, instead of filling a column
 * @property {number} [aspect] the proportions that a small board should aim for
 * @property {AbortSignal} [signal]
 * @property {(value: string, tile: TileState) => unknown} [onPick] makes the tiles buttons
 * @property {import("../shell/message.js").MessageLine} [message] makes it a board to play on: it
 *   previews moves, takes typed ones, and says here why one cannot be made. Without it, the
 *   tiles are switches, and `onPick` gets every press
 * @property {boolean} [typing] false on all but one of the boards of a screen
 * @property {(value: string | null) => void} [onPreview]
 */

/**
 * @typedef {object} Scene
 * @property {string} n
 * @property {string[]} [moves]
 * @property {boolean} [mirrored]
 * @property {View} [view]
 * @property {GameState | null} [game] how those moves leave the tiles, if that is known already
 * @property {(turn: number) => Seat} [seatOf] who makes each move, counting from 0
 * @property {(seat: Seat) => string} [nameOf] as it follows "by"
 * @property {{captions: string[], lit: Seat}} [banner] what is said of each player, for a picture
 * @property {Slide} [slide] a step of an explanation, drawn in place of the position
 */

/** @type {(turn: number) => Seat} */
export const alternating = (turn) => (turn % 2 === 0 ? 1 : 2);

/** @param {Scene} scene */
const playersOf = ({ seatOf = alternating, nameOf = () => "" }) => ({ seatOf, nameOf });

/** @param {BoardOptions} options */
export function createBoard(options) {
  const { label, small = false, aspect = 1.6, signal, onPick, message } = options;
  const field = el("div", { class: "board-field" });
  const room = el("div", { class: "board-room" }, field);
  const legend = el("p", { class: "board-key" });
  const spoken = el("p", { class: "visually-hidden" });
  const element = el(
    "div",
    { class: small ? "board small" : "board" },
    room,
    small ? [] : [legend, spoken],
  );
  set(element, { role: onPick ? "group" : "img", "aria-label": label });
  const role = onPick ? (message ? "move" : "switch") : "picture";
  const [nextShow, nextLayout] = [latestOnly(signal), latestOnly(signal)];

  /** @type {ReturnType<typeof createTile>[]} */
  let tiles = [];
  /** @type {TileState[]} */
  let states = [];
  /** @type {Diagram | null} where the tiles are */
  let diagram = null;
  /** @type {Diagram | null} where the chosen view puts them */
  let chosen = null;
  /** @type {TileState[] | null} how a slide's moves would leave them */
  let supposed = null;
  /** @type {ReturnType<typeof scenery>} */
  let backdrop = { element: el("div"), edges: [], lines: [] };
  let painter = createPainter(tiles, () => backdrop);
  /** @type {{n: string, view: View, aspect: number} | null} */
  let laidOut = null;
  let arrival = 0;

  const measure = () => ({ width: room.clientWidth || 600, height: room.clientHeight || 400 });
  /** @type {import("./fit.js").Size | undefined} kept, since measuring would slow each move */
  let space;

  /** @param {string} value */
  const indexOf = (value) => tiles.findIndex((tile) => tile.value === value);

  function resize() {
    space = measure();
    if (!diagram) return;
    const cell = cellSize(diagram, space, !small && onPick !== undefined);
    const [width, height] = [cell.width * diagram.columns, cell.height * diagram.rows];
    set(field, {
      "--cell-width": `${cell.width}px`,
      "--cell-height": `${cell.height}px`,
      "--left": `${Math.max(0, space.width - width) / 2}px`,
      "--top": `${Math.max(0, space.height - height) / 2}px`,
    });
    field.classList.toggle("roomy", cell.height >= 76);
    const scrolls = width > space.width + 1 || height > space.height + 1;
    room.classList.toggle("scrolls", scrolls);
    // With no tile to take the focus, the keyboard scrolls the room itself.
    set(room, { tabindex: scrolls && field.inert && 0 });
  }

  /**
   * Places the tiles. Those already on the board travel to their new places.
   * @param {Diagram} next
   * @param {Sketch | null} [sketch] the explanation whose diagram this is
   */
  function draw(next, sketch) {
    const same =
      tiles.length === next.tiles.length &&
      tiles.every((tile, index) => tile.value === next.tiles[index].value);
    const isNewPicture =
      !same ||
      diagram?.view !== next.view ||
      (sketch
        ? JSON.stringify(diagram.tiles) !== JSON.stringify(next.tiles)
        : element.matches(".sketching"));
    if (!same) {
      tiles = next.tiles.map((place) => createTile(place, role));
      states = [];
      painter = createPainter(tiles, () => backdrop);
      fill(field, ...tiles.map((tile) => tile.element));
    } else if (isNewPicture) {
      field.classList.add("travelling");
      clearTimeout(arrival);
      arrival = window.setTimeout(() => field.classList.remove("travelling"), TRAVEL_MS);
    }
    diagram = next;
    const shown = sketch && new Set(sketch.shown);
    element.classList.toggle("sketching", !!sketch);
    fill(spoken, sketch?.spoken);
    for (const [index, { column, row }] of next.tiles.entries()) {
      const order = index / tiles.length;
      set(tiles[index].element, { "--column": column, "--row": row, "--order": order });
      tiles[index].element.classList.toggle("put-away", !!shown && !shown.has(index));
    }
    backdrop.element.remove();
    backdrop = scenery(next);
    field.prepend(backdrop.element);
    fill(legend, key(next));
    set(element, {
      "data-view": next.view,
      "--columns": next.columns,
      "--rows": next.rows,
      "--cell-aspect": next.cell_aspect,
      "--longest": Math.max(...next.tiles.map((tile) => tile.label.length)),
    });
    element.classList.toggle("tangled", next.view === "lattice" && next.axes.length > 3);
    resize();
    if (isNewPicture) scrollToFirst(room, next);
  }

  /**
   * Shows what is crossed out.
   * @param {TileState[]} next one for each tile
   * @param {Scene} players
   */
  function paint(next, players) {
    const isNewPosition = next.some((state, index) => !state.gone !== !states[index]?.gone);
    states = next;
    painter.paint(supposed ?? states, playersOf(players));
    setTabStops();
    forgetTap?.();
    maker.forget();
    if (box) box.follow(isNewPosition);
  }

  const focusedTile = () => tiles.find((tile) => tile.element === document.activeElement);
  const firstSafe = () => tiles.find((_, index) => !states[index].gone && !states[index].poison);

  function setTabStops() {
    if (!onPick) return;
    // The arrow keys reach the losing tile, but Tab and then Enter must not end the game.
    const live = tiles.filter(
      (_, index) => role === "switch" || !(states[index].gone || states[index].poison),
    );
    const focused = focusedTile();
    const few = tiles.length <= MOST_TAB_STOPS && live.length > 0;
    const stops = new Set(few ? [...live, focused] : [focused ?? firstSafe() ?? tiles[0]]);
    for (const tile of tiles) set(tile.element, { tabindex: stops.has(tile) ? 0 : -1 });
  }

  /** @param {number | null} index */
  function highlight(index) {
    const { moves = [], seatOf = alternating } = scene ?? {};
    if (index !== null) set(field, { "data-mover": seatOf(moves.length) });
    painter.highlight(index);
  }

  const maker = moveMaker({ faces: () => tiles, states: () => states, highlight }, options);
  const forgetTap =
    onPick &&
    listen(field, {
      tiles: () => tiles.map((tile) => tile.element),
      places: () => diagram?.tiles ?? [],
      needsPreview: maker.isOpen,
      pick: (index) => maker.pick(() => index),
      point: maker.point,
    });
  field.addEventListener("focusin", setTabStops);

  /** @type {(n: string) => void} */
  let onFirstShow = () => {};
  /** @type {Promise<string>} */
  const firstShown = new Promise((resolve) => {
    onFirstShow = resolve;
  });
  /** @type {import("./typing.js").Typist} */
  const typist = {
    ...maker,
    n: async () => scene?.n ?? firstShown,
    indexOf,
    leave: () => (firstSafe() ?? tiles[0])?.element.focus(),
  };
  const box = message && signal && options.typing !== false && moveBox(typist, signal);
  if (box) element.append(box.element);

  /**
   * @param {string} n
   * @param {View} view
   * @param {number} count
   * @param {AbortSignal} stop
   */
  async function layOut(n, view, count, stop) {
    const wanted = { n, view, aspect: small ? aspect : aspectOf(space ?? measure(), view, count) };
    if (JSON.stringify(wanted) === JSON.stringify(laidOut)) return;
    chosen = await ask("/api/page/diagram", wanted, { signal: stop });
    laidOut = wanted;
  }

  /**
   * Draws the scene's picture, and says whether it is another than before.
   * @param {Scene} next
   */
  function arrange({ slide }) {
    field.inert = !!slide;
    const picture = slide?.sketch?.diagram ?? chosen;
    if (!picture || picture === diagram) return false;
    draw(picture, slide?.sketch);
    return true;
  }

  /** @type {Scene | null} */
  let scene = null;
  let showing = 0;

  async function refit() {
    if (!laidOut || !scene || showing > 0 || !element.isConnected) return;
    await layOut(laidOut.n, laidOut.view, tiles.length, nextLayout());
    // The position is the same, so a preview and a first tap still stand.
    if (arrange(scene)) painter.paint(supposed ?? states, playersOf(scene));
  }

  /**
   * Asks for a position and its picture, and shows them.
   * @param {Scene} next
   * @returns {Promise<GameState>}
   */
  async function show(next) {
    const stop = nextShow();
    const { n, moves = [], mirrored = false, view = "list" } = next;
    nextLayout();
    showing += 1;
    try {
      const request = { n, moves, mirrored };
      const game = next.game ?? (await ask("/api/page/game", request, { signal: stop }));
      const further = { ...request, moves: [...moves, ...(next.slide?.moves ?? [])] };
      const ahead = next.slide && (await ask("/api/page/game", further, { signal: stop }));
      const focused = focusedTile();
      await layOut(n, view, game.tiles.length, stop);
      stop.throwIfAborted();
      arrange(next);
      supposed = ahead?.tiles ?? null;
      scene = next;
      paint(game.tiles, next);
      // Another board has other buttons, and the keyboard must not lose its place.
      if (focused?.element.isConnected === false && document.activeElement === document.body) {
        (tiles[indexOf(focused.value)] ?? firstSafe() ?? tiles[0]).element.focus();
      }
      onFirstShow(n);
      return game;
    } finally {
      showing -= 1;
      // The room may have changed while the answer was on its way.
      requestAnimationFrame(refit);
    }
  }

  /** @param {string} value the tile to scroll to, on a board too large to be seen whole */
  function reveal(value) {
    const place = diagram?.tiles[indexOf(value)];
    if (diagram && place) scrollToFirst(room, { ...diagram, tiles: [place] });
  }

  const observer = new ResizeObserver(() => {
    resize();
    refit();
  });
  observer.observe(room);
  signal?.addEventListener("abort", () => observer.disconnect());

  return {
    element,
    show,
    /**
     * Begins the strokes of a move, which `show` must then be given too.
     * @param {Scene} next
     */
    strike(next) {
      if (next.game) painter.paint(next.game.tiles, playersOf(next));
    },
    indexOf,
    /** @param {string} value */
    labelOf: (value) => tiles[indexOf(value)]?.label ?? value,
    values: () => tiles.map((tile) => tile.value),
    /**
     * Shows what a move would remove, or nothing.
     * @param {string | null} value
     */
    preview(value) {
      highlight(value === null ? null : indexOf(value));
    },
    /** @param {Record<string, Mark | undefined>} marks by value; all other marks are cleared */
    mark(marks) {
      for (const tile of tiles) tile.mark(marks[tile.value]);
    },
    /** @param {string[]} values the tiles that a caption speaks of */
    point(values) {
      for (const tile of tiles) tile.point(values.includes(tile.value));
      reveal(values[0]);
    },
    reveal,
    /**
     * @param {boolean} on whether no move can be made or previewed, as while the computer moves
     * @param {string} [reason] said to whoever tries
     */
    freeze(on, reason = "") {
      maker.freeze(on ? reason : null);
      field.classList.toggle("frozen", on);
      if (box && !on) box.follow(false);
    },
  };
}

/** @typedef {ReturnType<typeof createBoard>} Board */
