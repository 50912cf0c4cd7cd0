// Why "nim"? Play on heaps of prime powers, read the rule, and then try it on any board.

import { ask, latestOnly } from "../shell/api.js";
import { button, segmented } from "../shell/controls.js";
import { fill } from "../shell/dom.js";
import { go, href } from "../shell/router.js";
import { lessonSession } from "../shell/session.js";
import { phrase } from "../shell/words.js";
import { heapsTable } from "./heaps.js";
import { nimTable } from "./nim-table.js";
import { explain } from "./pages.js";
import { listParam, numberBox, upButton } from "./parts.js";
import { saved } from "./saved.js";

/** @import { LinkKeys, Screen, ScreenContext } from "../shell/router.js" */
/** @import { NimLesson } from "./types.js" */

const BOARD_KEYS = "fkmo";
const ANY_BOARD = "1..12";

/** @type {Screen} */
export const nim = {
  name: "nim",
  get title() {
    return phrase("nim-title");
  },
  get blurb() {
    return phrase("nim-blurb");
  },
  layout: "fill",
  readsGame: true,
  async mount(context) {
    const lesson = await ask("/api/page/nim-lesson", null, { signal: context.signal });
    if (context.params.has("idea")) return rule(context, lesson);
    const { n } = context.opened.link;
    const isOwn = n === null || lesson.boards.includes(context.params.get("numbers") ?? "");
    return isOwn && !context.params.has("any") ? challenge(context, lesson) : anyBoard(context);
  },
};

/** @param {LinkKeys} keys */
const linkTo = (keys) => href({ page: "nim", rule: null, ...keys });

/**
 * @param {ScreenContext} context
 * @param {NimLesson} lesson
 */
async function challenge(context, { boards }) {
  const { params, opened } = context;
  const numbers = params.get("numbers") ?? boards[0];
  const starts = params.get("starts") === "computer" ? "computer" : null;
  const following = boards[boards.indexOf(numbers) + 1];
  const session = await lessonSession(context, {
    numbers,
    moves: listParam(params, "moves").join(","),
    opponent: "perfect",
    first: starts,
    seed: opened.link.seed,
  });
  session.watch(
    ({ winner }) => winner === 1 && saved({ finish: `nim/${numbers}` }),
    context.signal,
  );
  /** @param {LinkKeys} keys */
  const open = (keys) => go(linkTo({ numbers, show: params.get("show"), ...keys }));
  const ladder = boards.map((value, at) => ({ value, label: `${at + 1}`, key: BOARD_KEYS[at] }));
  const board = segmented(phrase("lesson-board"), ladder, numbers, (other) => {
    if (other !== numbers) open({ numbers: other });
  });
  const sides = [
    { value: "you", label: phrase("nim-you-start"), key: "v" },
    { value: "computer", label: phrase("nim-it-starts"), key: "t" },
  ];
  const side = segmented(phrase("nim-who-starts"), sides, starts ?? "you", (chosen) => {
    if (chosen !== (starts ?? "you")) open({ starts: chosen === "computer" ? chosen : null });
  });
  const idea = linkTo({ idea: 0 });
  const onward = { kind: /** @type {const} */ ("primary"), key: "n" };
  return nimTable(context, session, {
    board: { numbers },
    reveal: phrase("nim-heaps"),
    titleControls: [
      button(phrase("nim-the-rule"), idea, {
        kind: "quiet",
        icon: "hint",
        compact: true,
        key: "d",
      }),
      button(phrase("lesson-any-board"), linkTo({ any: 1 }), {
        kind: "quiet",
        icon: "explore",
        compact: true,
        key: "a",
      }),
    ],
    task: phrase("nim-task"),
    choices: [board.element, side.element],
    afterWin: following
      ? button(phrase("nim-next-board"), () => open({ numbers: following }), onward)
      : button(phrase("nim-see-rule"), idea, onward),
  });
}

/** @param {ScreenContext} context */
async function anyBoard(context) {
  const { heading, params, opened, signal } = context;
  const { n, moves, mirrored } = opened.link;
  const session = await lessonSession(context, {
    n: n ?? ANY_BOARD,
    moves: (moves ?? []).join(","),
    rule: n !== null && mirrored ? "mirrored" : null,
  });
  const box = numberBox(phrase("lesson-board"), n ?? ANY_BOARD, async (text) => {
    await ask("/api/page/game", { n: text, moves: [], mirrored: false }, { signal });
    return { page: "nim", any: 1, n: text, rule: null, show: params.get("show") };
  });
  fill(heading, phrase("nim-any-title"));
  return nimTable(context, session, {
    board: n === null ? { n: ANY_BOARD, rule: null } : {},
    reveal: phrase("nim-parts"),
    titleControls: [upButton(phrase("nim-play"), "nim")],
    task: phrase("nim-any-task"),
    choices: [box],
  });
}

/**
 * @param {ScreenContext} context
 * @param {NimLesson} lesson
 */
function rule(context, { pages }) {
  const heaps = heapsTable();
  const nextPage = latestOnly(context.signal);
  context.root.classList.add("with-heaps");
  return explain(context, {
    title: phrase("nim-rule-title"),
    pages,
    view: "lattice",
    up: upButton(phrase("nim-play"), "nim"),
    onward: [
      button(phrase("lesson-try-it"), linkTo({ show: "balance" }), { key: "t" }),
      button(phrase("nim-use-it"), linkTo({ any: 1, show: "heaps" }), {
        kind: "primary",
        key: "s",
      }),
    ],
    beside: heaps.element,
    async onPage(at) {
      const { n, moves, bundled } = pages[at];
      const game = { n, moves, mirrored: false };
      heaps.draw(await ask("/api/page/heaps", game, { signal: nextPage() }), bundled);
    },
  });
}
