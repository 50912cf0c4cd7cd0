// The atlas of winning first moves: a look-up, two tables and pictures of two-prime boards.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { enable, field, segmented } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { wasStopped } from "../shell/notices.js";
import { screenState } from "../shell/state.js";
import { atlasLine, barPicture } from "./atlas-rows.js";
import {
  countParam,
  keepScroll,
  moreButton,
  refill,
  remarkLine,
  table,
  usualRuleNote,
} from "./parts.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Remark } from "./parts.js" */
/** @import { AtlasFilter, AtlasPage, AtlasRow, Bar } from "./types.js" */

/**
 * @typedef {object} State
 * @property {string | null} part none until a table is asked for
 * @property {AtlasFilter} filter
 * @property {AtlasPage[]} pages of the table, from its first
 * @property {Bar[]} bars
 * @property {string} height the rows of the boards in the pictures
 * @property {string | null} n the number that is being looked up, or has been
 * @property {AtlasRow | null} answer
 * @property {Remark} remark
 */

const PARTS = [
  { value: "numbers", label: "Numbers", key: "n" },
  { value: "shapes", label: "Shapes", key: "s" },
  { value: "pictures", label: "Two primes", key: "t" },
];
/** @type {{value: AtlasFilter, label: string, key: string}[]} */
const FILTERS = [
  { value: "all", label: "All", key: "a" },
  { value: "not_n", label: "N does not win", key: "d" },
  { value: "several", label: "Several win", key: "v" },
];
const HEADINGS = ["N", "Shape", "Winning moves"];
const MOST_PAGES = 1000;
const KEY =
  "Each dot is a winning first move. The shaded squares go with it. The bottom left square is 1.";

/** @type {Screen} */
export const atlas = {
  name: "atlas",
  title: "Atlas of winning moves",
  blurb: "Spoilers! The winning first moves of thousands of numbers, to hunt for patterns in.",
  mount,
};

/**
 * @param {URLSearchParams} params
 * @returns {State}
 */
function fromLink(params) {
  return {
    part: PARTS.find(({ value }) => value === params.get("show"))?.value ?? null,
    filter: FILTERS.find(({ value }) => value === params.get("filter"))?.value ?? "all",
    pages: [],
    bars: [],
    height: params.get("rows") ?? "3",
    n: params.get("n"),
    answer: null,
    remark: { text: "" },
  };
}

/** @param {State} state */
function toLink({ part, filter, pages, height, n }) {
  const keys = { n, show: part, filter: filter === "all" ? null : filter };
  const shown = pages.length > 0 && { pages: pages.length > 1 ? pages.length : null };
  return { ...keys, ...shown, rows: part === "pictures" ? height : null };
}

/** @param {ScreenContext} context */
async function mount(context) {
  const { root, params, signal, setParams } = context;
  const first = fromLink(params);
  const state = screenState(first, draw);
  const [nextLoad, nextLookUp] = [latestOnly(signal), latestOnly(signal)];

  const message = remarkLine();
  const result = el("div");
  const card = el("div", { class: "card stack" }, message.element, result);
  const parts = segmented("Show", PARTS, first.part ?? "", (part) => browse({ part }, 1));
  const filters = segmented("Filter", FILTERS, first.filter, (filter) => browse({ filter }, 1));
  const select = el("select");
  select.addEventListener("change", () => state.set({ height: select.value }));
  const heights = field("Rows", select, "r");
  const caption = el("p", { class: "soft" });
  const holder = el("div");
  const more = moreButton(() => browse({}, state.get().pages.length + 1, state.get().pages));
  root.append(
    usualRuleNote(context, "These moves are for the usual rule. For yours, divide N by the move."),
    lookUpForm(first.n, lookUp),
    card,
    el("div", { class: "row" }, parts.element, filters.element, heights),
    caption,
    holder,
    more,
  );

  /** @param {State} now */
  function draw(now) {
    const { part, pages, bars, height, answer, remark } = now;
    setParams(toLink(now));
    card.hidden = !remark.text;
    message.draw(remark);
    refill(result, answer && table("Answer", HEADINGS, [el("tbody", {}, atlasLine(answer))]));
    filters.element.hidden = !part || part === "pictures";
    heights.hidden = part !== "pictures";
    more.hidden = pages.length === 0 || pages[0].next === null;
    enable(more, pages.at(-1)?.next !== null);
    if (select.length === 0)
      fill(
        select,
        heightsOf(bars).map((rows) => el("option", {}, rows)),
      );
    select.value = height;
    const words = part === "pictures" ? KEY : pages[0]?.extent;
    fill(caption, part ? words : "Choose a table to see the answers.");
    refill(holder, part === "pictures" ? pictures(now) : pages.length > 0 && rows(now));
  }

  /**
   * @param {Partial<State>} changes
   * @param {number} count how many pages to show
   * @param {AtlasPage[]} [known] those that are here already
   */
  async function browse(changes, count, known = []) {
    const stop = nextLoad();
    if (known.length === 0) state.set({ ...changes, pages: [] });
    const { part, filter, height } = state.get();
    if (part === "pictures") {
      const bars = await ask("/api/page/bars", null, { signal: stop });
      return state.set({ bars, height: heightsOf(bars).includes(height) ? height : "3" });
    }
    const pages = [...known];
    while (part && pages.length < count && pages.at(-1)?.next !== null) {
      const request = { by_shape: part === "shapes", filter, from: pages.at(-1)?.next ?? 0 };
      pages.push(await ask("/api/page/atlas", request, { signal: stop }));
    }
    state.set({ pages });
  }

  /** @param {string} n as typed */
  async function lookUp(n) {
    const stop = nextLookUp();
    state.set({ n, answer: null, remark: { text: "Looking it up…" } });
    try {
      const options = { signal: stop, busy: "Solving" };
      const { row, message: text } = await ask("/api/page/look-up", { n }, options);
      state.set({ n: row.n, answer: row, remark: { text } });
    } catch (error) {
      if (stop.aborted) return;
      const text = wasStopped(error) ? "Stopped before there was an answer." : refusal(error);
      state.set({ n: null, remark: { text, tone: wasStopped(error) ? "hint" : "bad" } });
    }
  }

  const count = Math.max(countParam(params, "pages", MOST_PAGES), 1);
  await Promise.all([browse({}, count), first.n && lookUp(first.n)]);
  keepScroll(context);
}

/**
 * @param {string | null} value
 * @param {(n: string) => unknown} lookUp
 */
function lookUpForm(value, lookUp) {
  const input = el("input", { value, size: 12, autocomplete: "off" });
  input.addEventListener("focus", () => input.select());
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    return lookUp(input.value);
  }
  const caption = el("label", { "data-key": "c" }, "Any number", input);
  const submit = el("button", { class: "button primary", "data-key": "l" }, "Look up");
  return el("form", { class: "inline-form", onsubmit }, caption, submit);
}

/** @param {Bar[]} bars */
function heightsOf(bars) {
  return [...new Set(bars.map(({ rows }) => String(rows)))];
}

/** @param {State} state */
function pictures({ bars, height }) {
  const shown = bars.filter(({ rows }) => String(rows) === height);
  return el("ul", { class: "bars" }, shown.map(barPicture));
}

/** @param {State} state */
function rows({ part, pages }) {
  const headings = part === "shapes" ? ["Least N", ...HEADINGS.slice(1)] : HEADINGS;
  const lines = pages.flatMap((page) => page.rows).map(atlasLine);
  return table("Winning moves", headings, [el("tbody", {}, lines)]);
}
