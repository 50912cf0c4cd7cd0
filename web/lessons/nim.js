// Why "nim"? Play on heaps of prime powers, read the rule, and then try it on any board.

import { ask, latestOnly } from "../shell/api.js";
import { button, offer, segmented } from "../shell/controls.js";
import { fill, set } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { linkWith, openGame, seedLink, tickWon } from "./game.js";
import { heapsTable } from "./heaps.js";
import { nimTable } from "./nim-table.js";
import { explain } from "./pages.js";
import { answerOrExplain, numberBox, titleBar, upButton } from "./parts.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { NimChallenge } from "./types.js" */

/** @typedef {Awaited<ReturnType<typeof openGame<"/api/page/nim">>>} Nim */

const BOARD_KEYS = "fkmo";
const QUIET = /** @type {const} */ ({ kind: "quiet", compact: true });
const BACK = /** @type {const} */ ({ ...QUIET, icon: "back", key: "a" });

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
    seedLink(context);
    const opening = openGame(context, "/api/page/nim", phrase("lesson-start-again"));
    const game = await answerOrExplain(context, opening);
    if (!game) return titleBar(context, upButton(phrase("nim-play"), "nim"));
    if (context.params.has("idea")) return rule(context, game);
    return game.view().lesson.challenge ? challenge(context, game) : anyBoard(context, game);
  },
};

/**
 * @param {ScreenContext} context
 * @param {Nim} game
 */
function challenge(context, game) {
  const now = () => /** @type {NimChallenge} */ (game.view().lesson.challenge);
  const { boards, board, it_starts } = now();
  /** @param {number} other */
  const open = (other) => other !== board && go(linkWith(context, now().boards[other].link));
  const ladder = boards.map((_, at) => ({
    value: `${at}`,
    label: `${at + 1}`,
    key: BOARD_KEYS[at],
  }));
  const row = segmented(phrase("lesson-board"), ladder, `${board}`, (at) => open(Number(at)));
  const sides = [
    { value: "false", label: phrase("nim-you-start"), key: "v" },
    { value: "true", label: phrase("nim-it-starts"), key: "t" },
  ];
  const side = segmented(phrase("nim-who-starts"), sides, `${it_starts}`, (chosen) => {
    if (chosen !== `${it_starts}`) go(linkWith(context, now().to_other_starter));
  });
  const toRule = button(phrase("nim-the-rule"), "#", { ...QUIET, icon: "hint", key: "d" });
  const toAny = button(phrase("lesson-any-board"), "#", { ...QUIET, icon: "explore", key: "a" });
  const primary = /** @type {const} */ ({ kind: "primary", key: "n" });
  const onward = boards[board + 1]
    ? button(phrase("nim-next-board"), () => open(board + 1), primary)
    : button(phrase("nim-see-rule"), () => toRule.click(), primary);
  game.watch(({ lesson }) => {
    tickWon(row.element, now().boards);
    offer(onward, now().is_won);
    set(toRule, { href: linkWith(context, { idea: 0 }) });
    set(toAny, { href: linkWith(context, lesson.to_any_board) });
  });
  return nimTable(context, game, {
    reveal: phrase("nim-heaps"),
    titleControls: [toRule, toAny],
    task: phrase("nim-task"),
    choices: [row.element, side.element],
    actions: [onward],
  });
}

/**
 * @param {ScreenContext} context
 * @param {Nim} game
 */
function anyBoard(context, game) {
  const { heading, params, signal } = context;
  const box = numberBox(phrase("lesson-board"), game.session.view().link.n ?? "", async (n) => {
    await ask("/api/page/game", { n, moves: [], mirrored: false }, { signal });
    const changes = Object.fromEntries(game.view().lesson.to_any_board);
    const { n: _, ...others } = { ...Object.fromEntries(params), ...changes };
    // Last, since only after N does a final "!" mean a factorial.
    return { ...others, n };
  });
  const back = button(phrase("nim-play"), "#", BACK);
  game.watch(({ lesson }) => set(back, { href: linkWith(context, lesson.to_challenge) }));
  context.root.classList.add("any-board");
  fill(heading, phrase("nim-any-title"));
  return nimTable(context, game, {
    reveal: phrase("nim-parts"),
    titleControls: [back],
    task: phrase("nim-any-task"),
    choices: [box],
    actions: [],
  });
}

/**
 * The link keeps the game while its rule is read.
 * @param {ScreenContext} context
 * @param {Nim} game
 */
async function rule(context, game) {
  const pages = await ask("/api/page/nim-rule", null, { signal: context.signal });
  const { to_challenge, to_any_board } = game.view().lesson;
  /** @type {(keys: typeof to_challenge, more?: object) => string} */
  const linkTo = (keys, more) =>
    linkWith(context, { ...Object.fromEntries(keys), idea: null, ...more });
  const heaps = heapsTable();
  const nextPage = latestOnly(context.signal);
  context.root.classList.add("with-heaps");
  return explain(context, {
    title: phrase("nim-rule-title"),
    pages,
    view: "lattice",
    up: button(phrase("nim-play"), linkTo(to_challenge), BACK),
    onward: [
      button(phrase("lesson-try-it"), linkTo(to_challenge, { show: "balance" }), { key: "t" }),
      button(phrase("nim-use-it"), linkTo(to_any_board, { show: "heaps" }), {
        kind: "primary",
        key: "s",
      }),
    ],
    beside: heaps.element,
    async onPage(at) {
      const { n, moves, bundled } = pages[at];
      const position = { n, moves, mirrored: false };
      heaps.draw(await ask("/api/page/heaps", position, { signal: nextPage() }), bundled);
    },
  });
}
