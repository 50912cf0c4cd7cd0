// Steps through a game with a verdict on each move. Other lines can be tried beside it.

import { createBoard } from "../board/board.js";
import { ask, latestOnly } from "../shell/api.js";
import { button, enable, messageLine, toggle } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { wasStopped } from "../shell/notices.js";
import { go, href } from "../shell/router.js";
import { counted } from "../shell/words.js";
import { gameHref } from "./link.js";
import { players, turnBanner } from "./players.js";
import { moveList } from "./review-moves.js";
import { viewChoice } from "./views.js";

/** @import { Analysis, GameReview, GameState, JudgedMove } from "../types.js" */
/** @import { Mark } from "../board/tile.js" */

/** @type {Record<import("../types.js").Verdict, import("../shell/controls.js").Tone>} */
const TONES = { winning: "good", mistake: "bad", no_win: "hint", unknown: "hint" };

/** @type {import("../shell/router.js").Screen} */
export const review = {
  name: "review",
  title: "Review",
  layout: "fill",
  readsGame: true,
  mount(context) {
    const { link, too_large } = context.opened;
    if (link.n && !too_large) return mount(context, link.n);
    context.root.append(
      el("p", {}, too_large ?? "There is no game to review yet."),
      el("div", { class: "row" }, button("Back", gameHref(link), { kind: "primary" })),
    );
  },
};

/**
 * @param {Analysis} analysis
 * @param {string[]} moves those that can be made
 * @returns {Record<string, Mark>}
 */
function marks({ winning, moves_left }, moves) {
  if (!winning) return {};
  /** @type {(value: string) => Mark} */
  const mark = (value) => {
    const [wins, length] = [winning.includes(value), moves_left[value]];
    const text = (wins ? "wins" : "loses") + (length ? ` in ${counted(length, "move")}` : "");
    return { kind: wins ? "win" : "loss", text, badge: length ? ` in ${length}` : "" };
  };
  return Object.fromEntries(moves.map((value) => [value, mark(value)]));
}

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {string} n
 */
function mount({ root, heading, opened, params, signal, setParams }, n) {
  const { mirrored } = opened.link;
  const played = opened.link.moves ?? [];
  const who = players(opened.link);
  const nextSignal = latestOnly(signal);

  let { view } = opened.link;
  /** How many of the real moves are on the board. */
  let at = Math.min(Math.max(Number.parseInt(params.get("at") ?? "1", 10) || 0, 0), played.length);
  /** @type {string[]} the moves being tried after them */
  let line = [];
  /** Whether the player is looking for a better move, so that nothing may give it away. */
  let seeking = false;
  let analysing = false;
  /** Whether the board shows the line, and the line can go on. */
  let ready = false;
  /** @type {GameReview | null} */
  let verdicts = null;
  /** @type {JudgedMove | undefined} the last move on the board */
  let judged;

  const banner = turnBanner();
  const message = messageLine();
  const summary = el("p", { class: "summary" });
  const outlook = messageLine();
  const list = moveList(played, who, (count) => step(count));
  const board = createBoard({
    label: "Board",
    signal,
    onPick: (value, tile) =>
      tile.gone ? message.say(tile.gone.reason, "hint") : ready && tryLine([...line, value]),
    onMissing: (typed) => message.say(`${typed} is not on the board.`, "hint"),
  });
  const previous = button("Previous", () => step(at - 1), {
    icon: "back",
    compact: true,
    key: "b",
  });
  const next = button("Next", () => step(at + 1), { icon: "next", compact: true, key: "n" });
  const playReply = () => judged?.reply && tryLine([...line, judged.reply]);
  const reply = button("Play the reply", playReply, { kind: "primary", key: "r" });
  const better = button("Find a better move", () => step(at - 1, true), { key: "f" });
  const takeBack = button("Take back", () => tryLine(line.slice(0, -1)), {
    icon: "undo",
    key: "u",
  });
  const retry = button("Try again", show, { kind: "primary" });
  const actions = el("div", { class: "row actions" }, reply, better, takeBack, retry);
  const backwards = el("a", {}, "Work backwards from here");
  const same = el("a", { href: href({ page: "same", n }) }, "Same game?");
  const analysis = toggle("Analysis", false, switchAnalysis, "a");
  const views = viewChoice(view, (chosen) => {
    view = chosen;
    setParams({ view });
    return show();
  });

  /**
   * @param {number} count
   * @param {boolean} [seek]
   */
  function step(count, seek = false) {
    [at, line, seeking] = [count, [], seek];
    setParams({ at });
    if (seek && analysing) analysis.click();
    return show();
  }

  /** @param {string[]} moves */
  function tryLine(moves) {
    line = moves;
    return show();
  }

  /** @param {boolean} on */
  function switchAnalysis(on) {
    analysing = on;
    return show();
  }

  /** @param {boolean} stopped */
  function offerActions(stopped) {
    const focused = actions.contains(document.activeElement) && document.activeElement;
    reply.hidden = !judged?.reply;
    reply.lastElementChild?.replaceChildren(`Play the reply ${judged?.reply}`);
    better.hidden = line.length > 0 || judged?.verdict !== "mistake";
    takeBack.hidden = line.length === 0;
    retry.hidden = !stopped;
    if (focused instanceof HTMLElement && focused.hidden) heading.focus();
  }

  /**
   * @param {string[]} moves
   * @param {AbortSignal} stop
   */
  async function judge(moves, stop) {
    /** @param {string[]} moves */
    const askReview = (moves) =>
      ask("/api/page/review", { n, moves, mirrored }, { signal: stop, busy: "Judging the moves" });
    if (!verdicts) {
      verdicts = await askReview(played);
      list.judge(verdicts.moves);
      fill(summary, verdicts.summary);
    }
    if (line.length > 0) judged = (await askReview(moves)).moves.at(-1);
    else judged = seeking ? undefined : verdicts.moves[at - 1];
    if (judged) {
      const mover = who.nameOf(who.seatOf(moves.length - 1));
      const opening = line.length > 0 ? `Trying a move for ${mover}` : `Move ${at}, by ${mover}`;
      message.say(`${opening.replace(/You$/, "you")}: ${judged.reason}`, TONES[judged.verdict]);
    } else if (seeking) {
      message.say(`There was a better move than ${played[at]} here. Can you find it?`, "hint");
    } else {
      message.say("This is the start. Take any number to try it. Your game is kept as it was.");
    }
  }

  /**
   * @param {string[]} moves
   * @param {GameState} game
   * @param {AbortSignal} stop
   */
  async function analyse(moves, game, stop) {
    const options = { signal: stop, busy: "Analysing" };
    const result = await ask("/api/page/analysis", { n, moves, mirrored }, options);
    const open = board.values().filter((_, index) => !game.winner && !game.tiles[index].gone);
    board.mark(marks(result, open));
    const timed = Object.keys(result.moves_left).length > 0;
    const key = "The badges count the moves to the end.";
    outlook.say(`${result.summary} ${timed ? key : ""}`);
  }

  async function show() {
    const stop = nextSignal();
    const moves = [...played.slice(0, at), ...line];
    judged = undefined;
    ready = false;
    const rule = mirrored ? "mirrored" : null;
    set(backwards, { href: href({ page: "backwards", n, moves: moves.join(","), rule }) });
    enable(previous, at > 0);
    enable(next, at < played.length);
    list.select(seeking ? at + 1 : at);
    board.mark({});
    outlook.show("");
    outlook.element.hidden = !analysing;
    const game = await board.show({ n, moves, mirrored, view, ...who });
    board.freeze(game.winner !== null);
    ready = game.winner === null;
    const lit = who.seatOf(game.winner ? game.winner - 1 : moves.length);
    banner.show(who, lit, game.winner !== null);
    try {
      await judge(moves, stop);
      offerActions(false);
      if (analysing) await analyse(moves, game, stop);
    } catch (error) {
      if (stop.aborted) return;
      offerActions(true);
      if (!wasStopped(error)) throw error;
      message.say("Stopped before the answer was known.", "hint");
    }
  }

  offerActions(false);
  const back = () => go(gameHref({ ...opened.link, moves: played, view }));
  root.append(
    el("div", { class: "game-head" }, heading, banner.element),
    el(
      "div",
      { class: "review" },
      board.element,
      el(
        "div",
        { class: "review-panel" },
        summary,
        list.element,
        message.element,
        actions,
        outlook.element,
        el("p", { class: "row onward" }, backwards, same),
      ),
    ),
    el(
      "div",
      { class: "toolbar review-tools" },
      el("div", { class: "row" }, previous, next, analysis),
      views.element,
      el(
        "div",
        { class: "row" },
        button("Back to the game", back, { icon: "close", compact: true, key: "q" }),
      ),
    ),
  );
  return show();
}
