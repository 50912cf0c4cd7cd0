// The review's less used tools, which wait behind More: the list of moves, the marks, the views.

import { button, switchTo, toggle } from "../shell/controls.js";
import { showDialog } from "../shell/dialog.js";
import { el, fill, set } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { positionOf } from "./players.js";
import { moveList } from "./review-moves.js";
import { placeOf } from "./review-words.js";
import { pictureOf, sessionViews } from "./views.js";

/**
 * @param {import("../shell/session.js").Session} session
 * @param {(action: import("../types.js").Action) => unknown} act
 * @param {AbortSignal} signal
 */
export function moreTools(session, act, signal) {
  const summary = el("p");
  const list = moveList(session.view(), (at) => act({ kind: "step", at, seeking: false }));
  const analyse = (/** @type {boolean} */ on) => act({ kind: "analyse", on });
  const analysis = toggle(phrase("review-analysis"), false, analyse, "a");
  const playOn = button(phrase("review-play-on"), () => act({ kind: "play_on" }), { key: "o" });
  const backwards = button(phrase("review-backwards"), "#", { key: "w" });
  const same = button(phrase("review-same"), "#", { key: "s" });
  const done = button(phrase("options-done"), () => close(), { kind: "primary", key: "d" });
  const picture = pictureOf(session, "i");
  picture.addEventListener("click", () => close());
  const contents = el(
    "div",
    { class: "stack" },
    el("div", { class: "dialog-head" }, el("h2", {}, phrase("review-moves")), done),
    summary,
    list.element,
    analysis,
    sessionViews(session, signal),
    el("div", { class: "row" }, playOn, backwards, same, picture),
  );
  const close = () => contents.closest("dialog")?.close();
  // Each of these changes the board, which the dialog would hide.
  session.watch(close, signal);

  function open() {
    const name = { class: "review-more", "aria-label": phrase("review-moves") };
    showDialog(el("dialog", name, contents));
    list.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  return {
    control: button(phrase("review-more"), open, { icon: "more", compact: true, key: "m" }),
    /** @param {import("./review-words.js").ReviewState} state */
    draw({ view, verdicts, stopped }) {
      const { at, line, seeking, asking, analysing } = placeOf(view);
      const { n, moves } = positionOf(view);
      set(backwards, { href: href({ page: "backwards", n, moves: moves.join(",") }) });
      set(same, { href: href({ page: "same", n }), hidden: view.chosen });
      const isElsewhere = line.length > 0 || at < view.played.length;
      set(playOn, { hidden: !!view.winner || !!stopped || !isElsewhere });
      switchTo(analysis, analysing);
      const shown = asking ? null : verdicts;
      fill(set(summary, { hidden: !shown }), shown?.summary);
      list.show(seeking ? at + 1 : at, shown?.moves ?? []);
    },
  };
}
