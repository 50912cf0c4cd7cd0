// The atlas of winning first moves: a look-up, two tables and pictures of two-prime boards.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, enable, field, messageLine, segmented } from "../shell/controls.js";
import { el, fill, set, svg } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { inWords } from "../shell/words.js";
import { table } from "./parts.js";

/** @import { Screen, ScreenContext } from "../shell/router.js" */
/** @import { AtlasFilter, AtlasRow, Bar } from "./types.js" */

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

/** @type {Screen} */
export const atlas = {
  name: "atlas",
  title: "Atlas of winning moves",
  blurb: "Spoilers! The winning first moves of thousands of numbers, to hunt for patterns in.",
  mount(context) {
    const { root, params, signal, setParams } = context;
    const nextDraw = latestOnly(signal);
    const holder = el("div", { class: "stack" });
    let part = PARTS.find(({ value }) => value === params.get("show"))?.value;
    let filter = FILTERS.find(({ value }) => value === params.get("filter"))?.value ?? "all";
    const parts = segmented("Show", PARTS, part ?? "", (chosen) => {
      part = chosen;
      setParams({ show: part });
      return draw();
    });
    const filters = segmented("Filter", FILTERS, filter, (chosen) => {
      filter = chosen;
      setParams({ filter });
      return draw();
    });

    async function draw() {
      const stop = nextDraw();
      filters.element.hidden = part !== "numbers" && part !== "shapes";
      if (!part) fill(holder, el("p", { class: "soft" }, "Choose a table to see the answers."));
      else if (part === "pictures") fill(holder, await pictures(context, stop));
      else fill(holder, await tables(part === "shapes", filter, stop));
    }

    root.append(el("div", { class: "row" }, parts.element, filters.element), holder);
    return Promise.all([lookUp(context), draw()]);
  },
};

/** @param {AtlasRow} row */
function line({ n, factors, shape, winning_moves: moves, patterns }) {
  const play = el("a", { href: href({ n, moves: "" }) }, n);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, play, factors !== n && el("small", {}, factors)),
    el("td", {}, shape.sides, el("small", {}, shape.pattern)),
    el(
      "td",
      {},
      el("b", {}, moves?.join(", ") ?? "Not known"),
      el("small", {}, patterns.join(", ")),
    ),
  );
}

/** @param {ScreenContext} context */
async function lookUp({ heading, params, signal, setParams }) {
  const nextCall = latestOnly(signal);
  const input = el("input", { value: params.get("n"), size: 12, autocomplete: "off" });
  const message = messageLine();
  const answer = el("div", { class: "card stack", hidden: true });
  /** @param {Event} [event] */
  async function onsubmit(event) {
    event?.preventDefault();
    let found = null;
    try {
      found = await ask(
        "/api/page/look-up",
        { n: input.value },
        { signal: nextCall(), busy: "Solving" },
      );
      setParams({ n: found.row.n });
      message.say(found.message);
    } catch (error) {
      message.say(refusal(error), "bad");
    }
    const result = found && table("Answer", HEADINGS, [el("tbody", {}, line(found.row))]);
    fill(set(answer, { hidden: false }), message.element, result);
  }
  const caption = el("label", { "data-key": "c" }, "Any number", input);
  const submit = el("button", { class: "button primary" }, "Look up");
  heading.after(el("form", { class: "inline-form", onsubmit }, caption, submit), answer);
  if (input.value) await onsubmit();
}

/**
 * @param {boolean} byShape
 * @param {AtlasFilter} filter
 * @param {AbortSignal} signal
 */
async function tables(byShape, filter, signal) {
  const body = el("tbody");
  const extent = el("p", { class: "soft" });
  const more = button("Show more", showMore, { key: "m" });
  let from = 0;
  async function showMore() {
    enable(more, false);
    const page = await ask("/api/page/atlas", { by_shape: byShape, filter, from }, { signal });
    body.append(...page.rows.map(line));
    fill(extent, page.extent);
    from = page.next ?? from;
    enable(more, page.next !== null);
  }
  await showMore();
  const headings = byShape ? ["Least N", ...HEADINGS.slice(1)] : HEADINGS;
  return [
    extent,
    table("Winning moves", headings, [body]),
    el("div", { class: "row centred" }, more),
  ];
}

/** @param {Bar} bar */
function picture({ columns, rows, bites, n }) {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row}H${columns}`);
  const down = Array.from({ length: columns + 1 }, (_, column) => `M${column} 0V${rows}`);
  const bitten = bites.map(([x, y]) =>
    svg("rect", { class: "bitten", x, width: columns - x, height: rows - y }),
  );
  const dots = bites.map(([x, y]) => svg("circle", { cx: x + 0.5, cy: rows - y - 0.5, r: 0.36 }));
  const drawing = svg(
    "svg",
    {
      viewBox: `-0.1 -0.1 ${columns + 0.2} ${rows + 0.2}`,
      "aria-hidden": "true",
      "--across": columns,
    },
    bitten,
    svg("rect", { class: "corner", y: rows - 1, width: 1, height: 1 }),
    svg("path", { d: [...across, ...down].join("") }),
    dots,
  );
  const places = bites.map(([x, y]) => `column ${x + 1} of row ${y + 1}`);
  const words = el("span", { class: "visually-hidden" }, `: take ${inWords(places, "or")}`);
  const caption = el("a", { href: href({ page: "atlas", n }) }, `${columns}×${rows}`, words);
  return el("li", {}, drawing, caption);
}

/**
 * @param {ScreenContext} context
 * @param {AbortSignal} signal
 */
async function pictures({ params, setParams }, signal) {
  const bars = await ask("/api/page/bars", null, { signal });
  const heights = [...new Set(bars.map(({ rows }) => String(rows)))];
  const select = el(
    "select",
    { onchange: draw },
    heights.map((rows) => el("option", {}, rows)),
  );
  select.value = heights.find((rows) => rows === params.get("rows")) ?? "3";
  const list = el("ul", { class: "bars" });
  function draw() {
    setParams({ rows: select.value });
    fill(list, bars.filter(({ rows }) => String(rows) === select.value).map(picture));
  }
  draw();
  const key =
    "Each dot is a winning first move. The shaded squares go with it. The dark corner is 1.";
  return [
    el("div", { class: "row" }, field("Rows", select), el("p", { class: "soft" }, key)),
    list,
  ];
}
