// A step of Strategies: a few boards on which to try to beat the perfect opponent.

import { createMatch } from "../game/match.js";
import { undoControls } from "../game/undo.js";
import { sessionViews } from "../game/views.js";
import { button, offer, relabel, segmented } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { linkWith, openGame, seedLink, tickWon } from "./game.js";
import { titleBar, upButton } from "./parts.js";

const BOARD_KEYS = "fkmo";
const NO_GAME = { moves: null, undone: null, left: null };

/** @param {import("../shell/router.js").ScreenContext} context */
export async function challenge(context) {
  const { root, heading, signal } = context;
  seedLink(context);
  const game = await openGame(context, "/api/page/strategy", phrase("strategy-again"));
  const { session, again } = game;
  const { title, task, n, boards } = game.view().lesson;

  /** @param {string | number} other */
  const open = (other) => Number(other) !== n && go(linkWith(context, { n: other, ...NO_GAME }));
  const choices = boards.map(({ n }, at) => ({
    value: `${n}`,
    label: `${n}`,
    key: BOARD_KEYS[at],
  }));
  const row = segmented(phrase("strategy-number"), choices, `${n}`, open).element;
  const match = createMatch({ session, signal });
  let following = n;
  const next = button("", () => open(following), { kind: "primary", key: "n" });
  const idea = button(phrase("strategy-show-idea"), "#", { icon: "hint", compact: true, key: "d" });
  const tools = el("div", { class: "row" }, undoControls(session, signal), again, idea);
  const toolbar = el("div", { class: "toolbar" }, tools, sessionViews(session, signal));
  match.actions.append(game.wayBack, next);
  fill(heading, title);
  titleBar(context, game.picture, upButton(phrase("strategy-all"), "strategies"));
  root.append(
    el("p", { class: "challenge" }, task),
    el("div", { class: "table-head" }, row, match.banner),
    el("div", { class: "stage" }, match.board.element),
    el("div", { class: "dock" }, match.talk, toolbar),
  );

  game.watch(({ lesson: { boards, onward } }) => {
    tickWon(row, boards);
    following = onward?.to === "board" ? onward.n : n;
    relabel(next, phrase("strategy-now-try", { n: `${following}` }));
    offer(next, following !== n);
    again.classList.toggle("primary", onward?.to === "again");
    idea.classList.toggle("primary", onward?.to === "idea");
    // A game that is still going on waits behind the idea.
    set(idea, { href: linkWith(context, { idea: 0, ...(onward && { n: null, ...NO_GAME }) }) });
  });
}
