// What the page can still do with a number that has too many divisors to play on.

import { ask, latestOnly } from "../shell/api.js";
import { button, messageLine, offer } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { screenState } from "../shell/state.js";
import { positionOf } from "./players.js";
import { wayBack } from "./undo.js";

/** @import { Divisors, SessionView } from "../types.js" */

/**
 * @param {SessionView} view
 * @returns {import("../shell/router.js").Screen}
 */
export function tooLarge(view) {
  return {
    name: "too-large",
    title: `${view.name} is too big to play here`,
    layout: "narrow",
    mount({ root, session, signal }) {
      const position = positionOf(view);
      const [nextPiece, nextAnswer] = [latestOnly(signal), latestOnly(signal)];
      const answer = messageLine();
      const progress = el("p", { class: "soft", role: "status" });
      const list = el("p", { class: "card long-list", hidden: true });
      const more = button("Show more", showMore, { key: "m" });
      const listed = screenState(/** @type {Divisors} */ ({ divisors: [], count: 0 }), draw);

      /** @param {Divisors} state */
      function draw({ divisors, count }) {
        const [some, all] = [divisors.length, count].map((each) => each.toLocaleString("en"));
        fill(list, divisors.join(", ")).hidden = false;
        offer(more, some !== all);
        fill(
          progress,
          some === all ? `Here are all ${all}.` : `Here are the first ${some} of ${all}.`,
        );
      }

      async function showMore() {
        const { divisors } = listed.get();
        const request = { n: position.n, skip: divisors.length };
        const piece = await ask("/api/page/divisors", request, { signal: nextPiece() });
        listed.set({ divisors: [...divisors, ...piece.divisors], count: piece.count });
      }

      async function solve() {
        const options = { signal: nextAnswer(), busy: "Solving" };
        const { summary, winning } = await ask("/api/page/analysis", position, options);
        answer.say(summary, winning ? "good" : "hint");
      }

      const another = () => session.act({ kind: "start", n: null, skip_listing: false });
      more.hidden = true;
      root.append(
        el("p", { class: "lead" }, view.too_large),
        el(
          "div",
          { class: "row" },
          button("Pick another number", another, { kind: "primary", key: "n" }),
          button("List its divisors", () => listed.get().count > 0 || showMore(), { key: "l" }),
          view.link.hints && button("Ask the solver", solve, { key: "a" }),
          wayBack(session, signal),
        ),
        answer.element,
        progress,
        list,
        el("div", { class: "row" }, more),
      );
    },
  };
}
