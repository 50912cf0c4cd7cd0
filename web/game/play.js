// The game itself, and the controls around it.

import { button, enable, offer } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { finale } from "./finale.js";
import { createGuide } from "./guide.js";
import { createMatch } from "./match.js";
import { openOptions } from "./options.js";
import { keepRecord } from "./record.js";
import { openShare } from "./share.js";
import { undoControls, wayBack } from "./undo.js";
import { sessionViews } from "./views.js";

/** @import { SessionView } from "../types.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

/**
 * @param {SessionView} view
 * @returns {Screen}
 */
export function play({ name }) {
  return { name: "play", title: phrase("play-title", { n: name }), layout: "fill", mount };
}

/** @param {ScreenContext} context */
function mount(context) {
  const { root, heading, session, signal } = context;
  const another = () => session.act({ kind: "start", n: null, skip_listing: false });
  const match = createMatch({ session, signal, guide: createGuide(context) });
  const settings = el("p", { class: "soft" });
  const hint = button(phrase("play-hint"), match.hint, { icon: "hint", compact: true, key: "h" });
  const review = button(phrase("button-review"), () => session.act({ kind: "review" }), {
    icon: "review",
    compact: true,
    key: "v",
  });

  /** @param {SessionView} view */
  function draw({ link, winner, settings: inForce }) {
    fill(settings, inForce.join(" · "));
    offer(hint, link.hints);
    enable(hint, !winner);
    // During a game, a review would be a hint.
    offer(review, link.hints || winner);
  }

  const toolbar = el(
    "div",
    { class: "toolbar" },
    el("div", { class: "row" }, undoControls(session, signal), hint, review),
    sessionViews(session, signal),
    el(
      "div",
      { class: "row" },
      button(phrase("button-options"), () => openOptions(context), {
        icon: "options",
        compact: true,
        key: "o",
      }),
      button(phrase("play-share"), () => openShare(session), {
        icon: "share",
        compact: true,
        key: "s",
      }),
      button(phrase("button-new-game"), another, { icon: "plus", compact: true, key: "n" }),
    ),
  );
  const ending = finale(session, toolbar, signal);
  match.actions.append(ending.rematch, wayBack(session, signal));
  root.append(
    el("div", { class: "game-head" }, heading, match.banner, settings),
    match.element,
    ending.element,
  );
  keepRecord(session, [hint, review], signal);
  session.watch(draw, signal);
}
