// A game with its heaps beside it. They stay hidden until they are asked for.

import { createMatch } from "../game/match.js";
import { positionOf } from "../game/players.js";
import { undoControls } from "../game/undo.js";
import { announce } from "../shell/announce.js";
import { ask, latestOnly } from "../shell/api.js";
import { segmented } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { wasStopped } from "../shell/notices.js";
import { phrase } from "../shell/words.js";
import { heapsTable } from "./heaps.js";
import { titleBar } from "./parts.js";

/**
 * @typedef {object} Setting
 * @property {string} reveal the name of the button that shows the heaps
 * @property {HTMLElement[]} titleControls
 * @property {string} task
 * @property {HTMLElement[]} choices
 * @property {HTMLElement[]} actions beside the message
 */

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {import("./nim.js").Nim} game
 * @param {Setting} setting
 */
export function nimTable(context, game, setting) {
  const { root, opened, signal } = context;
  const { session } = game;
  /** @type {{value: import("./types.js").NimShow, label: string, key: string}[]} */
  const levels = [
    { value: "nothing", label: phrase("nim-hide"), key: "q" },
    { value: "heaps", label: setting.reveal, key: "h" },
    { value: "balance", label: phrase("nim-balance"), key: "l" },
  ];
  if (!opened.link.hints) levels.pop();
  const level = segmented(phrase("nim-what-to-show"), levels, game.view().lesson.show, (show) =>
    game.look({ show: show === "nothing" ? null : show }),
  );
  const match = createMatch({ session, signal });
  const table = heapsTable();
  const remark = el("p", { class: "heaps-remark" });
  const tools = [...undoControls(session, signal), game.again, level.element];
  match.actions.append(game.wayBack, ...setting.actions);
  titleBar(context, ...setting.titleControls, game.picture);
  root.append(
    el("p", { class: "challenge" }, setting.task),
    el("div", { class: "table-head" }, el("div", { class: "row" }, setting.choices), match.banner),
    el("div", { class: "stage" }, match.board.element, table.element, remark),
    el("div", { class: "dock" }, match.talk, el("div", { class: "row centred tools" }, tools)),
  );

  const nextPosition = latestOnly(signal);
  game.watch(async ({ game: view, lesson: { show } }) => {
    const options = { signal: nextPosition(), busy: phrase("nim-busy") };
    root.classList.toggle("with-heaps", show !== "nothing");
    table.element.hidden = remark.hidden = show === "nothing";
    if (show === "nothing") return;
    table.element.classList.add("waiting");
    fill(remark);
    try {
      const heaps = await ask("/api/page/heaps", positionOf(view), options);
      const said = heaps.recalled ?? (show === "balance" ? heaps.verdict : heaps.about);
      const sizes = heaps.parts.map(({ nim_value }) => nim_value ?? phrase("nim-not-known"));
      table.draw(heaps, show === "balance");
      table.element.classList.remove("waiting");
      fill(remark, said);
      const { are_heaps: heaped } = heaps;
      const spoken = phrase("nim-spoken", { heaped, sizes: sizes.join(", "), remark: said });
      announce(sizes.length === 0 ? said : spoken);
    } catch (error) {
      if (!options.signal.aborted && !wasStopped(error)) throw error;
    }
  });
}
