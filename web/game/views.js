import { pictureButton } from "../print/picture.js";
import { announce } from "../shell/announce.js";
import { segmented } from "../shell/controls.js";
import { phrase } from "../shell/words.js";
import { sceneOf } from "./players.js";

/** @import { View } from "../types.js" */

/**
 * @param {View} view
 * @param {(view: View) => unknown} onChange
 * @param {boolean} hasGrid not every list of numbers fills one
 */
export function viewChoice(view, onChange, hasGrid) {
  /** @type {{value: View, label: string, key: string}[]} */
  const all = [
    { value: "list", label: phrase("views-list"), key: "l" },
    { value: "grid", label: phrase("views-grid"), key: "g" },
    { value: "lattice", label: phrase("views-lattice"), key: "t" },
  ];
  const views = all.filter(({ value }) => hasGrid || value !== "grid");
  return segmented(phrase("views-label"), views, view, (chosen) => {
    announce(phrase("views-explained", { view: chosen }));
    return onChange(chosen);
  });
}

/**
 * The choice of view for a session's board.
 * @param {import("../shell/session.js").Playable} session
 * @param {AbortSignal} signal
 */
export function sessionViews(session, signal) {
  const { link, has_grid } = session.view();
  const views = viewChoice(link.view, (view) => session.act({ kind: "set", view }), has_grid);
  session.watch(
    ({ link: { view } }) => views.choose(view === "grid" && !has_grid ? "lattice" : view),
    signal,
  );
  return views.element;
}

/**
 * The button for a picture of a session's board, as it is shown.
 * @param {import("../shell/session.js").Session} session
 * @param {string} key
 */
export function pictureOf(session, key) {
  return pictureButton(() => sceneOf(session.view()), { key });
}
