// What Explore's cards say about how far the student has got.

import { ask, refusal } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { request } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { meter } from "./meter.js";
import { doneOf, workOf } from "./saved.js";

/** @typedef {Record<string, string | undefined>} Keys */
/** @typedef {Element[] | false} Note */

/**
 * @param {import("./types.js").Kept} kept
 * @param {Keys | undefined} backwards the latest labels
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, Note>>} by the name of the lesson
 */
export async function progressNotes(kept, backwards, signal) {
  const { done, conjectures, rules } = kept;
  const [{ puzzles, strategies: steps, nim: won }, labels] = await Promise.all([
    ask("/api/page/tallies", { text: kept.text }, { signal }),
    backwards && labelsNote(backwards, signal),
  ]);
  const [listed, same] = [doneOf(done, "listed").length, doneOf(done, "same").length];
  const [guesses, tested] = [conjectures.length, rules.length];
  return {
    puzzles: share(puzzles, (count, all) => phrase("explore-puzzles", { count, all })),
    strategies: share(steps, (count, all) => phrase("explore-steps", { count, all })),
    backwards: labels ?? false,
    "class-list": listed > 0 && tick(phrase("explore-listed", { count: listed })),
    same: same > 0 && tick(phrase("explore-same", { count: same })),
    build: workOf(kept, { page: "build" }).length > 0 && tick(phrase("explore-built")),
    nim: share(won, (count, all) => phrase("explore-nim", { count, all })),
    conjectures:
      (tested > 0 && tick(phrase("explore-rules", { count: tested }))) ||
      (guesses > 0 && tick(phrase("explore-conjectures", { count: guesses }))),
  };
}

/**
 * @param {boolean[]} tasks whether each is done
 * @param {(count: number, all: number) => string} words
 */
function share(tasks, words) {
  const count = tasks.filter(Boolean).length;
  return [meter(count / tasks.length), el("span", {}, words(count, tasks.length))];
}

/** @param {string} text */
function tick(text) {
  return [icon("check"), el("span", {}, text)];
}

/**
 * @param {Keys} place
 * @param {AbortSignal} signal
 * @returns {Promise<Note>}
 */
async function labelsNote(place, signal) {
  const opening = { link: request(place), saved: "", action: null };
  // A place that cannot be read is explained when the lesson opens.
  const drawn = await ask("/api/page/label", opening, { signal }).catch(
    (error) => void refusal(error),
  );
  const tasks = drawn?.view.labels.map((label) => label !== null) ?? [];
  return (
    tasks.length > 0 && share(tasks, (count, all) => phrase("explore-labelled", { count, all }))
  );
}
