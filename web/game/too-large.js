// What the page can still do with a number that has too many divisors to play on.

import { ask, latestOnly } from "../shell/api.js";
import { button, messageLine, offer } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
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
    title: phrase("too-big-title", { n: view.name }),
    layout: "narrow",
    mount({ root, session, signal }) {
      const position = positionOf(view);
      const [nextPiece, nextAnswer] = [latestOnly(signal), latestOnly(signal)];
      const answer = messageLine();
      const progress = el("p", { class: "soft", role: "status" });
      const list = el("p", { class: "card long-list", hidden: true });
      const more = button(phrase("too-big-more"), showMore, { key: "m" });
      const listed = screenState(/** @type {Divisors} */ ({ divisors: [], count: 0 }), draw);

      /** @param {Divisors} state */
      function draw({ divisors, count }) {
        const shown = divisors.length;
        fill(list, divisors.join(", ")).hidden = false;
        offer(more, shown < count);
        fill(
          progress,
          shown < count
            ? phrase("too-big-some", { shown, count })
            : phrase("too-big-all", { count }),
        );
      }

      async function showMore() {
        const { divisors } = listed.get();
        const request = { n: position.n, skip: divisors.length };
        const piece = await ask("/api/page/divisors", request, { signal: nextPiece() });
        listed.set({ divisors: [...divisors, ...piece.divisors], count: piece.count });
      }

      async function solve() {
        const options = { signal: nextAnswer(), busy: phrase("too-big-solving") };
        const { summary, winning, losing } = await ask("/api/page/analysis", position, options);
        answer.say(summary, winning.length > 0 || !losing ? "good" : "hint");
      }

      const another = () => session.act({ kind: "start", n: null, skip_listing: false });
      more.hidden = true;
      root.append(
        el("p", { class: "lead" }, view.too_large),
        el(
          "div",
          { class: "row" },
          button(phrase("too-big-another"), another, { kind: "primary", key: "n" }),
          button(phrase("too-big-list"), () => listed.get().count > 0 || showMore(), { key: "l" }),
          view.link.hints && button(phrase("too-big-solve"), solve, { key: "a" }),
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
