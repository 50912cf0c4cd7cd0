// What the page can still do with a number that has too many divisors to play on.

import { ask, latestOnly } from "../shell/api.js";
import { button, messageLine } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { gameHref, newGame } from "./link.js";

/**
 * @param {string} n
 * @param {string} name
 * @returns {import("../shell/router.js").Screen}
 */
export function tooLarge(n, name) {
  return {
    name: "too-large",
    title: `${name} is too big to play here`,
    layout: "narrow",
    mount({ root, opened, signal }) {
      const { link } = opened;
      const [nextPiece, nextAnswer] = [latestOnly(signal), latestOnly(signal)];
      const answer = messageLine();
      const progress = el("p", { class: "soft", role: "status" });
      const list = el("p", { class: "card long-list", hidden: true });
      const more = button("Show more", showMore);
      let shown = 0;

      async function showMore() {
        const request = { n, skip: shown };
        const piece = await ask("/api/page/divisors", request, { signal: nextPiece() });
        if (piece.divisors.length > 0) list.append((shown ? ", " : "") + piece.divisors.join(", "));
        shown += piece.divisors.length;
        list.hidden = false;
        more.hidden = shown === piece.count;
        const [some, all] = [shown, piece.count].map((count) => count.toLocaleString("en"));
        fill(
          progress,
          more.hidden ? `Here are all ${all}.` : `Here are the first ${some} of ${all}.`,
        );
      }

      async function solve() {
        const request = { n, moves: link.moves ?? [], mirrored: link.mirrored };
        const options = { signal: nextAnswer(), busy: "Solving" };
        const { summary, winning } = await ask("/api/page/analysis", request, options);
        answer.say(summary, winning ? "good" : "hint");
      }

      more.hidden = true;
      root.append(
        el("p", { class: "lead" }, opened.too_large),
        el(
          "div",
          { class: "row" },
          button("Pick another number", gameHref(newGame(link, null)), { kind: "primary" }),
          button("List its divisors", () => shown > 0 || showMore()),
          link.hints && button("Ask the solver", solve),
        ),
        answer.element,
        progress,
        list,
        el("div", { class: "row" }, more),
      );
    },
  };
}
