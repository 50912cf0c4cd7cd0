import { pictureButton } from "../print/picture.js";
import { announce } from "../shell/announce.js";
import { segmented } from "../shell/controls.js";
import { positionOf } from "./players.js";

/** @import { View } from "../types.js" */

/** @type {{value: View, label: string, key: string}[]} */
const VIEWS = [
  { value: "list", label: "List", key: "l" },
  { value: "grid", label: "Grid", key: "g" },
  { value: "lattice", label: "Lattice", key: "t" },
];

const DESCRIPTIONS = {
  list: "The numbers are in order of size.",
  grid: "In the grid, each step across or up multiplies by a prime.",
  lattice: "In the lattice, each line leads up from a number to a multiple of it.",
};

/**
 * @param {View} view
 * @param {(view: View) => unknown} onChange
 * @param {boolean} [hasGrid] not every list of numbers fills one
 */
export function viewChoice(view, onChange, hasGrid = true) {
  const views = VIEWS.filter(({ value }) => hasGrid || value !== "grid");
  return segmented("View", views, view, (chosen) => {
    announce(DESCRIPTIONS[chosen]);
    return onChange(chosen);
  });
}

/**
 * The choice of view for a session's board.
 * @param {import("../shell/session.js").Session} session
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
  const subject = () => ({ ...positionOf(session.view()), view: session.view().link.view });
  return pictureButton(subject, { key });
}
