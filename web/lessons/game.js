// A lesson that holds a game, in the form that the game's own board and controls work with.

import { sceneOf } from "../game/players.js";
import { button, enable, offer } from "../shell/controls.js";
import { go, href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { CallError } from "../transport/index.js";
import { openLesson } from "./lesson.js";
import { quietPicture } from "./parts.js";

/** @import { LinkKeys, ScreenContext } from "../shell/router.js" */
/** @import { GameAction, Routes } from "./types.js" */

/** Seeds are short, so that a link can be copied by hand. */
const SEEDS = 10_000;

/**
 * The link on the screen, with some keys changed.
 * @param {ScreenContext} context
 * @param {LinkKeys | [string, string | null][]} changes
 */
export function linkWith({ params }, changes) {
  const keys = Array.isArray(changes) ? Object.fromEntries(changes) : changes;
  return href({ ...Object.fromEntries(params), ...keys });
}

/**
 * Gives the link a seed, so that the computer plays the same way after a reload.
 * @param {ScreenContext} context
 */
export function seedLink({ opened, setParams }) {
  setParams({ seed: opened.link.seed ?? Math.floor(Math.random() * SEEDS) });
}

/**
 * @template {"/api/page/nim" | "/api/page/same" | "/api/page/strategy"} R
 * @param {ScreenContext} context
 * @param {R} route
 * @param {string} againLabel
 */
export async function openGame(context, route, againLabel) {
  /** @typedef {Routes[R]["response"]["view"]} View */
  /** @type {import("./lesson.js").Lesson<GameAction, View>} */
  const lesson = await openLesson(context, route);
  /** @type {((view: View) => unknown)[]} */
  const watchers = [];
  let refused = "";
  lesson.watch(({ view, remark }) => {
    refused = remark.text;
    for (const watcher of watchers) watcher(view);
  });

  /** @param {(view: View) => unknown} watcher called now, and after each action */
  function watch(watcher) {
    watchers.push(watcher);
    watcher(lesson.view());
  }

  /** @param {LinkKeys} keys those that change how the game is shown */
  function look(keys) {
    context.setParams(keys);
    return lesson.act({ kind: "look" });
  }

  /** @type {import("../shell/session.js").Playable} */
  const session = {
    view: () => lesson.view().game,
    settled: lesson.settled,
    watch: (watcher) => watch(({ game }) => watcher(game)),
    async act(action) {
      if (action.kind === "set") return look({ view: action.view });
      if (await lesson.act(/** @type {GameAction} */ (action))) return;
      throw new CallError("refused", refused);
    },
  };

  const again = button(againLabel, () => lesson.act({ kind: "restart" }), {
    icon: "again",
    compact: true,
    key: "y",
  });
  const resume = () => go(linkWith(context, lesson.view().way_back ?? []));
  const wayBack = button(phrase("way-back-same-board"), resume, { icon: "undo", key: "b" });
  wayBack.classList.add("way-back");
  watch(({ can_restart, way_back }) => {
    enable(again, can_restart);
    offer(wayBack, way_back);
  });
  const picture = quietPicture(() => sceneOf(session.view()));
  return { session, view: lesson.view, watch, look, again, wayBack, picture };
}

/**
 * Ticks the choices of a row of boards that have been won.
 * @param {HTMLElement} row
 * @param {{won: boolean}[]} boards
 */
export function tickWon(row, boards) {
  for (const [index, control] of [...row.children].entries()) {
    const { won } = boards[index];
    control.classList.toggle("won", won);
    control.ariaLabel = won ? phrase("lesson-board-won", { n: control.textContent ?? "" }) : null;
  }
}
