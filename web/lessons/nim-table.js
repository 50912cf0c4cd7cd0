// A game with its heaps beside it. They stay hidden until they are asked for.

import { createMatch } from "../game/match.js";
import { positionOf, sceneOf } from "../game/players.js";
import { undoControls, wayBack } from "../game/undo.js";
import { announce } from "../shell/announce.js";
import { ask, latestOnly } from "../shell/api.js";
import { button, enable, offer, segmented } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { wasStopped } from "../shell/notices.js";
import { go, href } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { heapsTable } from "./heaps.js";
import { quietPicture, titleBar } from "./parts.js";

/** @import { SessionView } from "../types.js" */
/** @import { Heaps } from "./types.js" */

/** @typedef {"nothing" | "heaps" | "balance"} Show */
/** @typedef {{view: SessionView, show: Show, heaps: Heaps | null}} State */

/**
 * @typedef {object} Setting
 * @property {import("../shell/router.js").LinkKeys} board keys that the link must gain to name it
 * @property {string} reveal the name of the button that shows the heaps
 * @property {HTMLElement[]} titleControls
 * @property {string} task
 * @property {HTMLElement[]} choices
 * @property {HTMLElement} [afterWin]
 */

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {import("../shell/session.js").Session} session
 * @param {Setting} setting
 */
export function nimTable(context, session, setting) {
  const { root, params, opened, signal, setParams } = context;
  /** @type {{value: Show, label: string, key: string}[]} */
  const levels = [
    { value: "nothing", label: phrase("nim-hide"), key: "q" },
    { value: "heaps", label: setting.reveal, key: "h" },
    { value: "balance", label: phrase("nim-balance"), key: "l" },
  ];
  // The balance tells who wins, and so is a hint.
  if (!opened.link.hints) levels.pop();
  const show = levels.find(({ value }) => value === params.get("show"))?.value ?? "nothing";
  const state = screenState(
    /** @type {State} */ ({ view: session.view(), show, heaps: null }),
    draw,
  );
  const nextPosition = latestOnly(signal);

  const match = createMatch({ session, signal });
  const table = heapsTable();
  const remark = el("p", { class: "heaps-remark" });
  const level = segmented(phrase("nim-what-to-show"), levels, show, reveal);
  const again = button(phrase("lesson-start-again"), () => session.act({ kind: "restart" }), {
    icon: "again",
    compact: true,
    key: "y",
  });
  const picture = quietPicture(() => sceneOf(session.view()));
  match.actions.append(wayBack(session, signal), ...(setting.afterWin ? [setting.afterWin] : []));
  titleBar(context, ...setting.titleControls, picture);
  root.append(
    el("p", { class: "challenge" }, setting.task),
    el("div", { class: "table-head" }, el("div", { class: "row" }, setting.choices), match.banner),
    el("div", { class: "stage" }, match.board.element, table.element, remark),
    el(
      "div",
      { class: "dock" },
      match.talk,
      el(
        "div",
        { class: "row centred tools" },
        undoControls(session, signal),
        again,
        level.element,
      ),
    ),
  );

  /** @param {State} now */
  function draw({ view: { link, moves, winner }, show, heaps }) {
    const isShown = show !== "nothing";
    const seed = link.opponent && link.seed;
    setParams({
      ...setting.board,
      moves: moves.join(",") || null,
      seed,
      show: isShown ? show : null,
    });
    root.classList.toggle("with-heaps", isShown);
    table.element.hidden = remark.hidden = !isShown;
    if (heaps) table.draw(heaps, show === "balance");
    table.element.classList.toggle("waiting", !heaps);
    fill(remark, heaps && remarkOn(heaps, show));
    enable(again, moves.length > 0);
    if (setting.afterWin) offer(setting.afterWin, winner === 1);
  }

  /**
   * The tiles travel into their towers when the heaps are shown.
   * @param {Show} show
   */
  function reveal(show) {
    state.set({ show });
    return session.act({ kind: "set", view: show === "nothing" ? opened.link.view : "lattice" });
  }

  /** @param {SessionView} view */
  async function weigh(view) {
    const options = { signal: nextPosition(), busy: phrase("nim-busy") };
    state.set({ view, heaps: null });
    const { show } = state.get();
    if (show === "nothing") return;
    try {
      const heaps = await ask("/api/page/heaps", positionOf(view), options);
      state.set({ heaps });
      const sizes = heaps.parts.map(({ nim_value }) => nim_value ?? phrase("nim-not-known"));
      const [{ are_heaps: heaped }, remark] = [heaps, remarkOn(heaps, show)];
      announce(
        sizes.length === 0
          ? remark
          : phrase("nim-spoken", { heaped, sizes: sizes.join(", "), remark }),
      );
    } catch (error) {
      if (!options.signal.aborted && !wasStopped(error)) throw error;
    }
  }

  const first = session.view().link;
  session.watch((view) => {
    const { n, swapped } = view.link;
    return n === first.n && swapped === first.swapped
      ? weigh(view)
      : go(linkBack(view, state.get().show));
  }, signal);
  return show === "nothing" || reveal(show);
}

/**
 * The way back can lead to a game on another board, which is another screen.
 * @param {SessionView} view
 * @param {Show} show
 */
function linkBack({ hash, link }, show) {
  const {
    n,
    numbers,
    moves,
    seed,
    rule = null,
  } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const side = link.opponent ? { starts: link.swapped ? "computer" : null } : { any: 1 };
  return href({ page: "nim", n, numbers, moves, seed, rule, show, ...side });
}

/**
 * @param {Heaps} heaps
 * @param {Show} show
 */
function remarkOn({ recalled, verdict, about }, show) {
  return recalled ?? (show === "balance" ? verdict : about);
}
