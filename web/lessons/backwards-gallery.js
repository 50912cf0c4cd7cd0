// The losing positions of a game, as small boards.

import { ask } from "../shell/api.js";
import { el, fill } from "../shell/dom.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { miniature } from "./miniature.js";
import { answerOrExplain, countParam, keepScroll, moreButton } from "./parts.js";

/** @typedef {{pages: number}} State */

const PAGE = 48;
/** So few positions have room to be drawn larger. */
const FEW = 12;

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {import("./types.js").Labelled} game
 * @param {string | false} note why the whole graph is not shown
 */
export async function gallery(context, game, note) {
  const { root, params, signal, setParams } = context;
  const found = await answerOrExplain(context, ask("/api/page/gallery", game, { signal }));
  if (!found) return;
  const { miniature: layout, positions, message } = found;
  const most = Math.ceil(positions.length / PAGE);
  const state = screenState({ pages: Math.max(countParam(params, "pages", most), 1) }, draw);

  const list = el("ul", { class: "gallery", "aria-label": phrase("backwards-gallery") });
  list.classList.toggle("few", positions.length <= FEW);
  const more = moreButton(
    () => state.set({ pages: state.get().pages + 1 }),
    () => [...list.querySelectorAll("li")],
  );
  if (note) root.append(el("p", { class: "soft" }, note));
  root.append(el("p", { class: "lead" }, message), list, more);

  /** @param {string[]} left */
  function item(left) {
    const words = el("span", { class: "visually-hidden" }, left.join(", "));
    return el("li", { tabindex: -1 }, miniature(layout, left, positions[0][0]), words);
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
