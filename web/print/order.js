// What a leader has set, its keys in a link, and the controls that Print and Run the week share.

import { field, segmented } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { usualPaper } from "./paper.js";

/** @import { SheetLevel, TypedOrder } from "./types.js" */

export const WEEKS = [1, 2, 3, 4];
/** @type {SheetLevel[]} */
const LEVELS = ["gentle", "standard", "stretch"];

/**
 * @param {URLSearchParams} params
 * @returns {TypedOrder}
 */
export function readOrder(params) {
  return {
    week: WEEKS.find((week) => week === Number(params.get("week"))) ?? 1,
    level: LEVELS.find((level) => level === params.get("level")?.toLowerCase()) ?? "standard",
    numbers: params.get("numbers") ?? "",
    boards: params.get("boards") ?? "",
    seed: params.get("seed") ?? "1",
    paper: choosePaper(params.get("paper")),
    mirrored: params.get("rule") === "mirrored",
  };
}

/**
 * The keys that decide the boards and the puzzles. A default is left out.
 * @param {TypedOrder} order
 */
export function orderKeys({ week, level, numbers, boards, seed, mirrored }) {
  return {
    week,
    level: level === "standard" ? null : level,
    numbers: numbers || null,
    boards: boards || null,
    seed: seed === "1" ? null : seed,
    rule: mirrored ? "mirrored" : null,
  };
}

/**
 * @param {string | null} linked
 * @returns {TypedOrder["paper"]}
 */
function choosePaper(linked) {
  if (linked === "letter" || linked === "a4") return linked;
  return usualPaper(navigator.language);
}

/**
 * The row in which the week and the level are chosen.
 * @param {TypedOrder} order
 * @param {(changes: Partial<TypedOrder>) => unknown} change
 */
export function weekAndLevel(order, change) {
  const choices = WEEKS.map((week) => {
    return { value: `${week}`, label: phrase("print-week", { week }), key: "qwtu"[week - 1] };
  });
  const week = segmented(phrase("print-weeks"), choices, `${order.week}`, (chosen) =>
    change({ week: Number(chosen) }),
  );
  const options = LEVELS.map((level) =>
    el("option", { selected: level === order.level }, phrase("print-level-ages", { level })),
  );
  const menu = el("select", {}, options);
  menu.addEventListener("change", () => change({ level: LEVELS[menu.selectedIndex] }));
  const level = field(phrase("print-level"), menu, "x");
  return el("div", { class: "week-and-level" }, week.element, level);
}
