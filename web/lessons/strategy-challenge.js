// A step of Strategies: a few boards on which to try to beat the perfect opponent.

import { createMatch } from "../game/match.js";
import { sceneOf } from "../game/players.js";
import { undoControls, wayBack } from "../game/undo.js";
import { sessionViews } from "../game/views.js";
import { button, enable, offer, segmented } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { warn } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { lessonSession } from "../shell/session.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { listParam, quietPicture, titleBar, upButton } from "./parts.js";
import { finish, linkTo, progress } from "./strategy-progress.js";

/** @import { SessionView } from "../types.js" */

/** @typedef {{view: SessionView, done: string[]}} State */

const BOARD_KEYS = "fkmo";

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {import("./types.js").Stage} stage
 * @param {string[]} done
 */
export async function challenge(context, stage, done) {
  const { root, heading, params, opened, signal, setParams } = context;
  const numbers = stage.numbers.map(String);
  const linked = numbers.find((each) => each === opened.link.n);
  const n = linked ?? progress(stage, done).left[0] ?? numbers[0];
  const following = numbers[numbers.indexOf(n) + 1];
  // They are read here, since the link's own reading follows the mirrored rule if that is on.
  const moves = linked ? listParam(params, "moves") : [];
  const session = await lessonSession(context, {
    n,
    moves: moves.join(","),
    opponent: "perfect",
    first: stage.computer_first ? "computer" : null,
    seed: opened.link.seed,
    view: params.get("view") ?? stage.view,
  });
  if (session.view().moves.length < moves.length) warn(phrase("strategy-bad-moves"));
  const state = screenState(/** @type {State} */ ({ view: session.view(), done }), draw);

  const match = createMatch({ session, signal });
  const choices = numbers.map((value, index) => ({ value, label: value, key: BOARD_KEYS[index] }));
  const boards = segmented(phrase("strategy-number"), choices, n, open);
  const views = sessionViews(session, signal);
  const again = button(phrase("strategy-again"), () => session.act({ kind: "restart" }), {
    icon: "again",
    compact: true,
    key: "y",
  });
  const onward = button(phrase("strategy-now-try", { n: following ?? n }), () => open(following), {
    kind: "primary",
    key: "n",
  });
  const reveal = button(phrase("strategy-show-idea"), "#", {
    icon: "hint",
    compact: true,
    key: "d",
  });
  const picture = quietPicture(() => sceneOf(session.view()));
  const task = opened.link.mirrored
    ? phrase("strategy-mirrored", { task: stage.challenge })
    : stage.challenge;
  const tools = el("div", { class: "row" }, undoControls(session, signal), again, reveal);
  match.actions.append(wayBack(session, signal), onward);
  fill(heading, stage.title);
  titleBar(context, picture, upButton(phrase("strategy-all"), "strategies"));
  root.append(
    el("p", { class: "challenge" }, task),
    el("div", { class: "table-head" }, boards.element, match.banner),
    el("div", { class: "stage" }, match.board.element),
    el("div", { class: "dock" }, match.talk, el("div", { class: "toolbar" }, tools, views)),
  );

  /** @param {string} other */
  function open(other) {
    if (other !== n) go(linkTo(stage, { n: other }));
  }

  /** @param {State} now */
  function draw({ view: { link, moves, winner, seats }, done }) {
    // The step's own view stays out of the link, which would carry it on to every other screen.
    const view = link.view === stage.view && !params.has("view") ? null : link.view;
    setParams({ n, moves: moves.join(",") || null, seed: link.seed, view });
    const movesOn = winner === 1 || (winner !== null && stage.computer_first);
    const { beaten } = progress(stage, done);
    for (const [index, control] of [...boards.element.children].entries()) {
      const isWon = beaten.includes(numbers[index]);
      control.classList.toggle("won", isWon);
      control.ariaLabel = isWon ? phrase("strategy-board-won", { n: numbers[index] }) : null;
    }
    offer(onward, movesOn && following);
    enable(again, seats.includes(1));
    again.classList.toggle("primary", winner !== null && !movesOn);
    set(reveal, { href: linkTo(stage, { idea: 0 }) });
    reveal.classList.toggle("primary", movesOn && !following);
  }

  session.watch(async (view) => {
    state.set({ view });
    if (view.winner === 1) state.set({ done: (await finish(stage, n)).done });
  }, signal);
}
