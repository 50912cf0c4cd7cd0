// Numbers of one shape side by side, with each move echoed on the others.

import { createBoard } from "../board/board.js";
import { viewChoice } from "../game/views.js";
import { ask, latestOnly } from "../shell/api.js";
import { button, enable, messageLine, toggle } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { answerOrExplain, linkedGame, numberBox, titleBar } from "./parts.js";

/** @import { Screen } from "../shell/router.js" */

/** @type {Screen} */
export const same = {
  name: "same",
  title: "Same game?",
  blurb: "Play on three numbers at once, and see why they feel alike.",
  layout: "fill",
  readsGame: true,
  async mount(context) {
    const { root, params, opened, signal, setParams } = context;
    const game = linkedGame(context);
    const box = numberBox("N", game.n, async (n) => {
      await ask("/api/page/twins", { ...game, n, moves: [] }, { signal });
      return { page: "same", n, rule: params.get("rule") };
    });
    const first = await answerOrExplain(context, ask("/api/page/twins", game, { signal }));
    if (!first) return titleBar(context, box);

    let twins = first;
    let { view } = opened.link;
    /** Moves taken back, the latest last. @type {string[][]} */
    let undone = [];
    const nextDraw = latestOnly(signal);
    const message = messageLine();
    const reason = el("p", { class: "centred lead" });

    // The chocolate is the first board once more.
    const sources = twins.chomp ? [...twins.boards, twins.boards[0]] : twins.boards;
    const boards = sources.map(({ title, divisors }, index) => {
      const label = index < twins.boards.length ? title : "Chomp";
      const board = createBoard({
        label,
        signal,
        onPick(value, { gone }) {
          if (gone) return message.say(gone.reason, "hint");
          undone = [];
          return play([...game.moves, sources[0].divisors[divisors.indexOf(value)]]);
        },
        onPreview: (value) => echo(index, value === null ? -1 : divisors.indexOf(value)),
        onMissing:
          index === 0
            ? (typed) => message.say(`${typed} is not on the first board.`, "hint")
            : undefined,
      });
      const caption = el("h2", {}, label);
      return { board, caption, label, frame: el("section", {}, caption, board.element) };
    });
    const chocolate = boards[twins.boards.length]?.frame;
    if (chocolate) set(chocolate, { class: "chocolate", hidden: true });

    /**
     * @param {number} from the board pointed at
     * @param {number} place among its divisors
     */
    function echo(from, place) {
      for (const [index, { board }] of boards.entries()) {
        if (index !== from) board.preview(sources[index].divisors[place] ?? null);
      }
    }

    async function draw() {
      const chomping = chocolate?.hidden === false;
      fill(reason, chomping ? twins.chomp : view !== "list" && twins.reason);
      enable(undo, game.moves.length > 0);
      enable(redo, undone.length > 0);
      const shown = boards.map(({ board, caption, label, frame }, index) => {
        const { n, moves } = twins.boards[index % twins.boards.length];
        // The factors are the answer to the riddle, so they come with the grid.
        fill(caption, view === "list" && frame !== chocolate ? n : label);
        return board.show({ ...game, n, moves, view: frame === chocolate ? "grid" : view });
      });
      await Promise.all(shown);
    }

    /** @param {string[]} moves */
    async function play(moves) {
      twins = await ask("/api/page/twins", { ...game, moves }, { signal: nextDraw() });
      game.moves = moves;
      setParams({ n: game.n, moves: moves.join(",") });
      message.say(twins.message);
      await draw();
    }

    /** @param {string[]} moves */
    function goBackTo(moves) {
      undone.push(game.moves);
      return play(moves);
    }

    /** @param {import("../types.js").View} next */
    function setView(next) {
      view = next;
      views.choose(view);
      setParams({ view });
      return draw();
    }

    const views = viewChoice(view, setView);
    const undo = button("Undo", () => goBackTo(game.moves.slice(0, -1)), {
      icon: "undo",
      compact: true,
      key: "u",
    });
    const redo = button("Redo", () => play(undone.pop() ?? []), {
      icon: "redo",
      compact: true,
      key: "r",
    });
    const again = button("Start again", () => goBackTo([]), {
      icon: "again",
      compact: true,
      key: "a",
    });
    /** @param {boolean} on */
    function showChocolate(on) {
      chocolate.hidden = !on;
      return setView(on ? "grid" : view);
    }
    const chomp = chocolate && toggle("Chocolate", false, showChocolate, "o");
    const size = sources[0].divisors.length > 9 ? "twins large" : "twins";
    titleBar(context, views.element, box);
    root.append(
      el(
        "div",
        { class: size },
        boards.map(({ frame }) => frame),
      ),
      reason,
      message.element,
      el("div", { class: "row centred" }, undo, redo, again, chomp),
    );
    message.show(twins.message);
    await draw();
  },
};
