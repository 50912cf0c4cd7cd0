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

/** Where a tab keeps the actions that have no answer yet, with the link that they start from. */
const UNANSWERED = "divisor-nim.session.lesson";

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
  /** @type {unknown[]} */
  const unanswered = [];

  function link() {
    const pairs = Object.entries({ ...Object.fromEntries(params), ...keys });
    return request(Object.fromEntries(pairs.sort()));
  }

  /** So that a reload while the server is slow or away loses no action. */
  function noteUnanswered() {
    try {
      sessionStorage.setItem(UNANSWERED, JSON.stringify({ [route + link()]: unanswered }));
    } catch {
      // With storage blocked, a reload still finds all that was answered.
    }
  }

  /** @returns {unknown[]} */
  function leftUnanswered() {
    try {
      return [...JSON.parse(sessionStorage.getItem(UNANSWERED) ?? "")[route + link()]];
    } catch {
      return [];
    }
  }

  /** @param {unknown} action */
  async function answerTo(action) {
    /** @type {Asked<any>} */
    const asked = { link: link(), saved: kept.text, action };
    try {
      const answer = await ask(/** @type {LessonRoute} */ (route), asked);
      keys = Object.fromEntries(answer.keys);
      setParams(keys);
      return answer;
    } finally {
      if (action !== null && unanswered.shift()) noteUnanswered();
    }
  }

  /** @param {unknown} action */
  async function step(action) {
    const answer = await answerTo(action);
    if (answer.save.length > 0) kept = await saved(...answer.save);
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

  /** @param {unknown} action */
  function act(action) {
    unanswered.push(action);
    noteUnanswered();
    return inTurn(() => send(action));
  }

  await step(null);
  signal.throwIfAborted();
  await Promise.all(leftUnanswered().map(act));
  onSavedElsewhere(() => inTurn(catchUp), signal);
  return {
    act,
    view: () => shown.view,
    settled: () => queue,
    watch(watcher) {
      draw = watcher;
      return draw(shown);
    },
  };
}
