// The atlas of winning first moves: a look-up, two tables, pictures of two-prime boards, and its gaps.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { field, segmented } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { wasStopped } from "../shell/notices.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { atlasTable, barPicture, gapsTable } from "./atlas-rows.js";
import { countParam, keepScroll, moreButton, refill, remarkLine, usualRuleNote } from "./parts.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { Remark } from "./parts.js" */
/** @import { AtlasFilter, AtlasPage, AtlasRow, Bar, Extent } from "./types.js" */

/**
 * @typedef {object} State
 * @property {string | null} part none until a table is asked for
 * @property {AtlasFilter} filter
 * @property {AtlasPage[]} pages of the table, from its first
 * @property {Bar[]} bars
 * @property {Extent | null} extent
 * @property {string} height the rows of the boards in the pictures
 * @property {string | null} n the number that is being looked up, or has been
 * @property {AtlasRow | null} answer
 * @property {Remark} remark
 */

const partChoices = () => [
  { value: "numbers", label: phrase("atlas-numbers"), key: "n" },
  { value: "shapes", label: phrase("atlas-shapes"), key: "s" },
  { value: "pictures", label: phrase("atlas-pictures"), key: "t" },
  { value: "missing", label: phrase("atlas-missing"), key: "i" },
];
/** @type {() => {value: AtlasFilter, label: string, key: string}[]} */
const filterChoices = () => [
  { value: "all", label: phrase("atlas-all"), key: "a" },
  { value: "not_n", label: phrase("atlas-not-n"), key: "d" },
  { value: "several", label: phrase("atlas-several"), key: "v" },
];
const MOST_PAGES = 1000;

/** @type {Screen} */
export const atlas = {
  name: "atlas",
  get title() {
    return phrase("atlas-title");
  },
  get blurb() {
    return phrase("atlas-blurb");
  },
  mount,
};

/**
 * @param {URLSearchParams} params
 * @returns {State}
 */
function fromLink(params) {
  return {
    part: partChoices().find(({ value }) => value === params.get("show"))?.value ?? null,
    filter: filterChoices().find(({ value }) => value === params.get("filter"))?.value ?? "all",
    pages: [],
    bars: [],
    extent: null,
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
  const parts = segmented(phrase("lesson-show"), partChoices(), first.part ?? "", (part) =>
    browse({ part }, 1),
  );
  const filters = segmented(phrase("atlas-filter"), filterChoices(), first.filter, (filter) =>
    browse({ filter }, 1),
  );
  const filtering = field(phrase("atlas-filter"), filters.element);
  const select = el("select");
  select.addEventListener("change", () => state.set({ height: select.value }));
  const heights = field(phrase("atlas-rows"), select, "r");
  const caption = el("p", { class: "soft" });
  const holder = el("div");
  const more = moreButton(
    () => browse({}, state.get().pages.length + 1, state.get().pages),
    () => [...holder.querySelectorAll("a")],
  );
  const controls = el(
    "section",
    { class: "card atlas-controls" },
    lookUpForm(first.n, (n) => lookUp(n).then(() => card.scrollIntoView({ block: "nearest" }))),
    field(phrase("atlas-browse"), parts.element),
    filtering,
    heights,
  );
  root.append(
    usualRuleNote(context, phrase("atlas-mirrored")),
    el("p", { class: "lead" }, phrase("atlas-opening")),
    el(
      "div",
      { class: "desk" },
      controls,
      el("div", { class: "stack" }, card, caption, holder, more),
    ),
  );

  /** @param {State} now */
  function draw(now) {
    const { part, pages, bars, height, answer, remark } = now;
    setParams(toLink(now));
    card.hidden = !remark.text;
    message.draw(remark);
    refill(result, answer && atlasTable(phrase("atlas-answer"), [answer]));
    filtering.hidden = !isTable(part);
    heights.hidden = part !== "pictures";
    more.hidden = !pages.at(-1)?.next;
    if (select.length === 0)
      fill(
        select,
        heightsOf(bars).map((rows) => el("option", {}, rows)),
      );
    select.value = height;
    fill(set(caption, { class: part ? "soft" : "invitation" }), captionOf(part));
    refill(holder, shown(now));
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
    if (part === "missing") {
      return state.set({ extent: await ask("/api/page/atlas-extent", null, { signal: stop }) });
    }
    if (part === "pictures") {
      const bars = await ask("/api/page/bars", null, { signal: stop });
      return state.set({ bars, height: heightsOf(bars).includes(height) ? height : "3" });
    }
    const pages = [...known];
    while (isTable(part) && pages.length < count && pages.at(-1)?.next !== null) {
      const request = { by_shape: part === "shapes", filter, from: pages.at(-1)?.next ?? 0 };
      pages.push(await ask("/api/page/atlas", request, { signal: stop }));
    }
    state.set({ pages });
  }

  /** @param {string} n as typed */
  async function lookUp(n) {
    const stop = nextLookUp();
    state.set({ n, answer: null, remark: { text: phrase("atlas-looking") } });
    try {
      const options = { signal: stop, busy: phrase("atlas-busy") };
      const { row, message: text } = await ask("/api/page/look-up", { n }, options);
      state.set({ n: row.n, answer: row, remark: { text } });
    } catch (error) {
      if (stop.aborted) return;
      const text = wasStopped(error) ? phrase("atlas-stopped") : refusal(error);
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
  const caption = field(phrase("atlas-any"), input, "c");
  const submit = el(
    "button",
    { class: "button primary", "data-key": "l" },
    phrase("atlas-look-up"),
  );
  return el("form", { class: "look-up", onsubmit }, caption, submit);
}

/** @param {Bar[]} bars */
function heightsOf(bars) {
  return [...new Set(bars.map(({ rows }) => String(rows)))];
}

/** @param {string | null} part */
function isTable(part) {
  return part === "numbers" || part === "shapes";
}

/** @param {string | null} part */
function captionOf(part) {
  return phrase("atlas-caption", { part: part ?? "none" });
}

/** @param {State} state */
function shown({ part, pages, bars, extent, height }) {
  if (part === "missing") return extent && gapsTable(extent);
  if (part === "pictures") {
    const chosen = bars.filter(({ rows }) => String(rows) === height);
    return el("ul", { class: "bars" }, chosen.map(barPicture));
  }
  const rows = pages.flatMap((page) => page.rows);
  return pages.length > 0 && atlasTable(phrase("atlas-moves"), rows, part === "shapes");
}
