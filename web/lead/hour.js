// A week's steps, and the links that lead through them.

import { orderKeys, readOrder } from "../print/order.js";
import { ask } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { go, goInside, href, visit } from "../shell/router.js";
import { language, phrase } from "../shell/words.js";

/** @import { LeaderStep, TypedOrder } from "../print/types.js" */
/** @import { LinkKeys } from "../shell/router.js" */

/** @typedef {LeaderStep | "stop" | null} Place null is the list of steps */
/** @typedef {Awaited<ReturnType<typeof fetchHour>>} Hour */

/**
 * Every step of a week asks for the same hour.
 * @type {{request: string, hour: Hour} | undefined}
 */
let latest;

/**
 * The hour that a link names.
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function loadHour(params, signal) {
  const order = readOrder(params);
  const request = JSON.stringify([order, language()]);
  if (latest?.request !== request) latest = { request, hour: await fetchHour(order, signal) };
  return latest.hour;
}

/**
 * @param {TypedOrder} order
 * @param {AbortSignal} signal
 */
async function fetchHour(order, signal) {
  const weeks = await ask("/api/page/weeks", { level: order.level }, { signal });
  const { question, mirrors } = weeks[order.week - 1];
  const request = { ...order, mirrored: order.mirrored && mirrors };
  const lead = await ask("/api/page/lead", request, { signal, busy: phrase("lead-busy") });
  return { ...lead, question, order: request };
}

/**
 * @param {TypedOrder} order
 * @param {LinkKeys} [place] with none, the list of steps
 */
export function leadLink(order, place) {
  return href({ page: "lead", ...orderKeys(order), ...place });
}

/**
 * @param {Hour} hour
 * @param {URLSearchParams} params
 */
export function linkedStep({ steps }, params) {
  return steps.find(({ number }) => number === Number(params.get("step")));
}

/**
 * Opens a step's screen under its question.
 * @param {Hour} hour
 * @param {LeaderStep} step
 * @param {{answered?: boolean, replace?: boolean}} [options]
 */
export function openStep({ order }, { number, script }, { answered, replace } = {}) {
  const keys = new URLSearchParams((answered && script.answer_screen) || script.screen);
  // A step says who plays and how, whatever was last played in this tab.
  const usual = { opponent: null, first: null, rule: null, view: null, from: "lead" };
  const address = leadLink(order, { step: number, answer: answered ? "on" : null });
  return goInside(address, visit({ ...usual, ...Object.fromEntries(keys) }), replace);
}

/**
 * Every place in the hour, in order: the list of steps, the core, the stop, and the extras.
 * @param {Hour} hour
 * @returns {Place[]}
 */
function places({ steps }) {
  return [null, ...steps.filter(({ core }) => core), "stop", ...steps.filter(({ core }) => !core)];
}

/**
 * The next place or the one before, or undefined past either end.
 * @param {Hour} hour
 * @param {Place} from
 * @param {1 | -1} by
 */
export function beside(hour, from, by) {
  const all = places(hour);
  return all[all.indexOf(from) + by];
}

/**
 * @param {Hour} hour
 * @param {Place} from
 * @param {1 | -1} by
 */
export function turn(hour, from, by) {
  const to = beside(hour, from, by);
  if (to === undefined) return;
  return to === null || to === "stop" ? go(leadLink(hour.order, { step: to })) : openStep(hour, to);
}

/**
 * The plan's sentences are written for paper, where stars mark bold words.
 * @param {string} text
 */
export function withBold(text) {
  return text.split("*").map((run, index) => (index % 2 === 1 ? el("b", {}, run) : run));
}
