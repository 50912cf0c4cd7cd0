// What a leader has set on the Print screen, and its keys in the link.

import { usualPaper } from "./paper.js";

/**
 * Letters mean other sheets in another week, so each week has its own ticks: the letters, or null
 * for all.
 * @typedef {Omit<import("./types.js").SheetsRequest, "part" | "only"> & {ticks: (string | null)[]}} Order
 */

/**
 * @param {URLSearchParams} params
 * @param {import("./types.js").Contents[]} weeks
 * @returns {Order}
 */
export function readOrder(params, weeks) {
  const linked = Number(params.get("week"));
  const week = weeks[linked - 1] ? linked : 1;
  const ticks = weeks.map(({ sheets }, index) => {
    const only = params.get(tickKey(index + 1, week))?.toUpperCase();
    const chosen = sheets.filter(({ letter }) => only?.includes(letter) ?? true);
    return chosen.length === sheets.length ? null : chosen.map(({ letter }) => letter).join("");
  });
  return {
    week,
    ticks,
    numbers: params.get("numbers") ?? "",
    boards: params.get("boards") ?? "",
    seed: params.get("seed") ?? "1",
    paper: choosePaper(params.get("paper")),
    mirrored: params.get("rule") === "mirrored",
  };
}

/**
 * @param {number} week
 * @param {number} shown the week on the screen
 */
function tickKey(week, shown) {
  return week === shown ? "only" : `only${week}`;
}

/** @param {Order} order */
export function linkKeys({ week, ticks, numbers, boards, seed, paper, mirrored }) {
  const only = Object.fromEntries(ticks.map((each, index) => [tickKey(index + 1, week), each]));
  const own = { numbers: numbers || null, boards: boards || null };
  const rule = mirrored ? "mirrored" : null;
  return { week, [`only${week}`]: null, ...only, ...own, seed, paper, rule };
}

/**
 * The letters ticked in the week on the screen, or null for all.
 * @param {Order} order
 */
export function ticked({ week, ticks }) {
  return ticks[week - 1];
}

/**
 * @param {string | null} linked
 * @returns {Order["paper"]}
 */
function choosePaper(linked) {
  if (linked === "letter" || linked === "a4") return linked;
  return usualPaper(navigator.language);
}
