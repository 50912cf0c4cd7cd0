import { announce } from "../shell/announce.js";
import { segmented } from "../shell/controls.js";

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
 */
export function viewChoice(view, onChange) {
  return segmented("View", VIEWS, view, (chosen) => {
    announce(DESCRIPTIONS[chosen]);
    return onChange(chosen);
  });
}
