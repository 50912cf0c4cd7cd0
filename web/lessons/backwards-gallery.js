// The losing positions of a game, as small boards to compare, to play and to copy.

import { copyFrom } from "../game/copyable.js";
import { ask } from "../shell/api.js";
import { button, messageLine } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { visit } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { miniature } from "./miniature.js";
import { answerOrExplain, countParam, keepScroll, moreButton } from "./parts.js";

/** @import { GalleryRequest, LostPosition, Miniature } from "./types.js" */

/** @typedef {{pages: number}} State */

const PAGE = 48;
/** So few positions have room to be drawn larger. */
const FEW = 12;
/** On a board with more columns than this, most of a small position's picture would be empty. */
const WIDE = 12;

/**
 * The layout of a wide board, without the empty columns at the sides of a position.
 * @param {Miniature} layout
 * @param {string[]} left
 * @returns {Miniature}
 */
function trimmed(layout, left) {
  if (layout.columns <= WIDE) return layout;
  const used = layout.tiles.filter(({ value }) => left.includes(value)).map(({ column }) => column);
  const from = Math.min(...used);
  const tiles = layout.tiles.map((tile) => ({ ...tile, column: tile.column - from }));
  return { ...layout, tiles, columns: Math.max(...used) - from + 1 };
}

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {GalleryRequest} game
 * @param {string | false} note why the whole graph is not shown
 */
export async function gallery(context, game, note) {
  const { root, params, signal, setParams } = context;
  const found = await answerOrExplain(context, ask("/api/page/gallery", game, { signal }));
  if (!found) return;
  const { miniature: layout, positions, message, key, table } = found;
  const most = Math.ceil(positions.length / PAGE);
  const state = screenState({ pages: Math.max(countParam(params, "pages", most), 1) }, draw);

  const list = el("ul", { class: "gallery", "aria-label": phrase("backwards-gallery") });
  list.classList.toggle("few", positions.length <= FEW);
  const more = moreButton(
    () => state.set({ pages: state.get().pages + 1 }),
    () => /** @type {HTMLElement[]} */ ([...list.querySelectorAll("li > *")]),
  );
  const status = messageLine();
  const text = el("pre", { class: "gallery-table", hidden: true, tabindex: 0 }, table);
  const copy = () => copyFrom(text, status, phrase("gallery-copied"));
  const task = positions.some(({ play }) => play) && phrase("gallery-task");
  const tools = el(
    "div",
    { class: "row gallery-tools" },
    el("p", { class: "soft" }, [key, task].filter(Boolean).join(" ")),
    button(phrase("gallery-copy"), copy, { key: "t" }),
    status.element,
  );
  root.append(el("p", { class: "lead" }, message), tools, text, list, more);
  if (note) root.append(el("p", { class: "soft" }, note));

  /** @param {LostPosition} position */
  function item({ left, rows, play }) {
    const lengths = rows.map((layer) => layer.join(", ")).join(" | ");
    const spoken = phrase("gallery-spoken", { left: left.join(", ") });
    const contents = [
      miniature(trimmed(layout, left), left, positions[0].left[0]),
      lengths && el("b", { class: "lengths" }, lengths),
      el("span", { class: "visually-hidden" }, " ", spoken),
    ];
    const card = play
      ? el("a", { href: visit({ ...play, opponent: "perfect", view: "grid" }) }, contents)
      : el("div", { tabindex: -1 }, contents);
    return el("li", {}, card);
  }

  /** @param {State} now */
  function draw({ pages }) {
    setParams({ pages: pages > 1 ? pages : null });
    // Pages are only ever added, and a thousand boards are slow to draw again.
    const added = positions.slice(list.childElementCount, pages * PAGE).map(item);
    fill(list, [...list.children], added);
    more.hidden = pages >= most;
  }

  state.set({});
  keepScroll(context);
}
