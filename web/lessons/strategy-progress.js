// How the steps of Strategies are named in links and in saved data.

import { href } from "../shell/router.js";
import { saved } from "./saved.js";

/** @import { Stage } from "./types.js" */

/**
 * @param {Stage} stage
 * @param {import("../shell/router.js").LinkKeys} [keys]
 */
export function linkTo(stage, keys) {
  return href({ page: "strategies", stage: stage.id, ...keys });
}

/**
 * @param {Stage} stage
 * @param {string} [n] a board that was won. Without one, the idea was read
 */
function nameOf({ id }, n) {
  return n ? `strategy/${id}/${n}` : `strategy/${id}`;
}

/**
 * @param {Stage} stage
 * @param {string} [n] a board that was won. Without one, the idea was read
 */
export function finish(stage, n) {
  return saved({ finish: nameOf(stage, n) });
}

/**
 * A step is done when its idea has been read, or all its boards won.
 * @param {Stage} stage
 * @param {string[]} done
 */
export function progress(stage, done) {
  const numbers = stage.numbers.map(String);
  const beaten = numbers.filter((n) => done.includes(nameOf(stage, n)));
  const left = numbers.filter((n) => !beaten.includes(n));
  const isRead = done.includes(nameOf(stage));
  return { isRead, beaten, left, isDone: isRead || left.length === 0 };
}
