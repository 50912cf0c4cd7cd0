// The game itself, and the controls around it.

import { button, enable } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { go, href } from "../shell/router.js";
import { keepHistory } from "./history.js";
import { gameHref, linkKeys, newGame, seeded } from "./link.js";
import { createMatch } from "./match.js";
import { openOptions } from "./options.js";
import { viewChoice } from "./views.js";

/** @import { Link } from "../types.js" */

/**
 * @param {string} n
 * @param {string} name
 * @returns {import("../shell/router.js").Screen}
 */
export function play(n, name) {
  return {
    name: "play",
    title: `Playing on ${name}`,
    layout: "fill",
    mount: (context) => mount(context, n),
  };
}

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {string} n
 */
function mount({ root, heading, opened, signal }, n) {
  const history = keepHistory(seeded(opened.link), signal, show);
  const match = createMatch({ signal, onMove: history.moved, onShow });
  const { hints } = opened.link;
  const share = () => go(gameHref(history.link(), "share"));
  /** @param {string | null} number */
  const startOn = (number) => () => go(gameHref(newGame(history.link(), number)));

  const hint = button("Hint", match.hint, { icon: "hint", compact: true, key: "h" });
  const review = button("Review", openReview, { icon: "review", compact: true, key: "v" });
  const again = button("Rematch", rematch, { kind: "primary", icon: "again", key: "m" });
  const next = opened.suggested.includes(n) && opened.suggested[opened.suggested.indexOf(n) + 1];
  const ending = el(
    "div",
    { class: "row centred", hidden: true },
    again,
    next && button(`Next: ${next}`, startOn(next)),
  );
  const settings = el("p", { class: "soft" });
  const views = viewChoice(opened.link.view, (view) => history.change({ view }));

  /** @param {Link} link */
  function show(link) {
    const level = link.opponent && `Level: ${link.opponent}`;
    fill(settings, [level, link.mirrored && "Mirrored rule"].filter(Boolean).join(" · "));
    return match.show({ ...link, n, moves: link.moves ?? [] });
  }

  /** @param {1 | 2 | null} winner */
  function onShow(winner) {
    if (!winner && ending.contains(document.activeElement)) heading.focus();
    ending.hidden = !winner;
    enable(hint, !winner);
    // During a game, a review would be a hint.
    review.hidden = !hints && !winner;
  }

  /** A finished game is reviewed from its first move, and any other from where it stands. */
  function openReview() {
    const link = history.link();
    go(href({ page: "review", ...linkKeys(link), at: ending.hidden ? link.moves?.length : null }));
  }

  function rematch() {
    const link = history.link();
    return history.change(seeded({ ...link, moves: [], swapped: !link.swapped, seed: null }));
  }

  /** @param {Partial<Link>} changes */
  function changeOptions(changes) {
    const restarts = "mirrored" in changes || "swapped" in changes;
    return history.change(
      seeded({ ...history.link(), ...changes, ...(restarts && { moves: [] }) }),
    );
  }
  const options = () => openOptions(root, history.link(), changeOptions);

  review.hidden = !hints;
  match.talk.append(ending);
  root.append(
    el("div", { class: "game-head" }, heading, match.banner, settings),
    match.element,
    el(
      "div",
      { class: "toolbar" },
      el("div", { class: "row" }, history.buttons, hints && hint, review),
      views.element,
      el(
        "div",
        { class: "row" },
        button("Options", options, { icon: "options", compact: true, key: "o" }),
        button("Share", share, { icon: "share", compact: true, key: "s" }),
        button("New game", startOn(null), { icon: "plus", compact: true, key: "n" }),
      ),
    ),
  );
  return show(history.link());
}
