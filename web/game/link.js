// Writes a game as its link. The rules read it back, and docs/formats.md lists the keys.

import { href } from "../shell/router.js";

/** @import { Link } from "../types.js" */

/**
 * @param {Link} link
 * @returns {import("../shell/router.js").LinkKeys} with null for whatever goes without saying
 */
export function linkKeys(link) {
  return {
    n: link.n,
    list: !link.moves && link.list.length > 0 ? link.list.join(",") : null,
    moves: link.moves?.join(","),
    opponent: link.opponent,
    first: link.swapped ? (link.opponent ? "computer" : "2") : null,
    seed: link.opponent && link.seed,
    rule: link.mirrored ? "mirrored" : null,
    hints: link.hints ? null : "off",
    undo: link.undo ? null : "off",
    view: link.view === "list" ? null : link.view,
  };
}

/**
 * @param {Link} link
 * @param {string} [page] a screen about the game, instead of the game itself
 */
export function gameHref(link, page) {
  return href({ page, ...linkKeys(link) });
}

/**
 * The settings of a game, for another number or for none yet.
 * @param {Link} link
 * @param {string | null} n
 * @returns {Link}
 */
export function newGame(link, n) {
  return { ...link, n, list: [], moves: null, seed: null, view: "list" };
}

/**
 * Gives the computer a seed if it has none, so that the link repeats its moves.
 * @param {Link} link
 * @returns {Link}
 */
export function seeded(link) {
  if (!link.opponent || link.seed !== null) return link;
  return { ...link, seed: String(Math.floor(Math.random() * 10_000)) };
}
