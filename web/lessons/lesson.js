// The page's end of a lesson. It sends each action in its turn, stores what the answer says to
// save, keeps the address true, and has the view drawn.

import { ask, refusal } from "../shell/api.js";
import { warn } from "../shell/notices.js";
import { request } from "../shell/router.js";
import { onSavedElsewhere, saved } from "./saved.js";

/** @import { LinkKeys, ScreenContext } from "../shell/router.js" */
/** @import { Asked, Drawn, Remark, Routes } from "./types.js" */

/** @typedef {{[R in keyof Routes]: Routes[R]["response"] extends Drawn<unknown> ? R : never}[keyof Routes]} LessonRoute */

/**
 * @template Action, View
 * @typedef {object} Lesson
 * @property {(action: Action) => Promise<boolean>} act false if refused, and the remark says why
 * @property {() => View} view
 * @property {() => Promise<unknown>} settled waits for the actions that were sent so far
 * @property {(draw: (shown: {view: View, remark: Remark}) => unknown) => unknown} watch draws now,
 *   after each action, and when another tab changes the saved data
 */

/**
 * @template {LessonRoute} R
 * @typedef {Lesson<NonNullable<Routes[R]["request"]["action"]>, Routes[R]["response"]["view"]>} LessonAt
 */

/**
 * Opens the screen's link in a lesson. Rejects if the lesson refuses it.
 * @template {LessonRoute} R
 * @param {ScreenContext} context
 * @param {R} route
 * @returns {Promise<LessonAt<R>>}
 */
export async function openLesson({ params, setParams, signal }, route) {
  let kept = await saved();
  /** The lesson's own keys. An action still counts when its screen is left. @type {LinkKeys} */
  let keys = {};
  /** @type {{view: any, remark: Remark}} */
  let shown = { view: null, remark: { text: "", tone: "plain" } };
  /** @type {(now: typeof shown) => unknown} */
  let draw = () => {};
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {unknown} action */
  async function step(action) {
    const link = request({ ...Object.fromEntries(params), ...keys });
    /** @type {Asked<any>} */
    const asked = { link, saved: kept.text, action };
    const answer = await ask(/** @type {LessonRoute} */ (route), asked);
    if (answer.save.length > 0) kept = await saved(...answer.save);
    keys = Object.fromEntries(answer.keys);
    setParams(keys);
    if (answer.warning && !signal.aborted) warn(answer.warning);
    const remark = (action !== null || !shown.view) && answer.remark;
    // A standing instruction is not read out again.
    const isNews = remark && (remark.tone !== "plain" || remark.text !== shown.remark.text);
    shown = { view: answer.view, remark: isNews ? remark : shown.remark };
  }

  /** @param {unknown} action */
  async function send(action) {
    let isMade = true;
    try {
      await step(action);
    } catch (error) {
      shown = { ...shown, remark: { text: refusal(error), tone: "bad" } };
      isMade = false;
    }
    if (!signal.aborted) await draw(shown);
    return isMade;
  }

  /** @param {() => Promise<boolean>} deed */
  function inTurn(deed) {
    const turn = queue.then(deed);
    queue = turn.catch(() => {});
    return turn;
  }

  async function catchUp() {
    kept = await saved();
    return send(null);
  }

  await step(null);
  signal.throwIfAborted();
  onSavedElsewhere(() => inTurn(catchUp), signal);
  return {
    act: (action) => inTurn(() => send(action)),
    view: () => shown.view,
    settled: () => queue,
    watch(watcher) {
      draw = watcher;
      return draw(shown);
    },
  };
}
