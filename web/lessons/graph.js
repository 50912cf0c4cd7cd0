// Every position as a small board, in levels. Faint arrows join the positions that differ by one
// number, and bold ones show every move from the chosen position.

import { el, fill, prefersStillness, set, svg } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { arrow } from "./arrow.js";
import { miniature } from "./miniature.js";

/** @import { Graph, Label } from "./types.js" */

/** Paper, where no position can be chosen, has every arrow if there are no more than this. */
const MOST_ARROWS = 40;
/** The size of a small board's cell, in rem. Levels wrap rather than go below the least. */
const [LEAST_CELL, SCROLLING_CELL, LARGEST_CELL] = [1.15, 1.5, 2.6];
/** The room around a small board, in cells. */
const MARGIN = { beside: 1.1, between: 1.6 };
/** The height of everything above the graph, in rem. */
const HEADROOM = 8.5;
/** The room on a printed page, in pixels. The width is that of `.graph.printing`. */
const PAPER = { width: 640, height: 720 };

/** @param {Label | null} label */
export function labelBadge(label) {
  const letter =
    label === "winning" ? phrase("backwards-winning-letter") : phrase("backwards-losing-letter");
  return el("span", { class: "node-label", hidden: !label }, letter);
}

/**
 * @param {Graph} graph
 * @param {(position: number) => void} onChoose
 * @param {AbortSignal} signal
 */
export function createGraph({ miniature: layout, positions, levels, columns }, onChoose, signal) {
  const poison = positions[0].left[0];
  const nodes = positions.map(({ left }, index) => {
    const [badge, tag] = [el("span"), el("span", { class: "node-move" })];
    const attributes = { type: "button", class: "node", onclick: () => onChoose(index) };
    const element = el("button", attributes, miniature(layout, left, poison), badge, tag);
    return { element, badge, tag };
  });
  /** @param {number} level */
  const onLevel = (level) =>
    [...positions.keys()]
      .filter((index) => positions[index].level === level)
      .sort((a, b) => positions[a].column - positions[b].column);
  const rows = Array.from({ length: levels }, (_, level) => onLevel(level));
  const arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  const element = el(
    "div",
    { class: "graph", role: "group", "aria-label": phrase("backwards-graph") },
    arrows,
    rows.map((row) =>
      el(
        "div",
        { class: "level" },
        row.map((index) => nodes[index].element),
      ),
    ),
  );
  const crowded = positions.flatMap(({ moves }) => moves).length > MOST_ARROWS;
  const [wide, high] = [layout.columns * layout.cell_aspect, layout.rows];
  /** The whole graph in cells: with the end of the game at the bottom, and with it at the right. */
  const upright = {
    across: columns * (wide + MARGIN.beside),
    down: levels * (high + MARGIN.between),
  };
  const sideways = {
    across: levels * (wide + MARGIN.between),
    down: columns * (high + MARGIN.beside),
  };
  let chosen = 0;
  /** @type {number[]} */
  let pointed = [];

  function drawArrows() {
    const origin = element.getBoundingClientRect();
    const boxes = nodes.map((node) => {
      const { x, y, width, height } = node.element.getBoundingClientRect();
      return new DOMRect(x - origin.x, y - origin.y, width, height);
    });
    const scene = { boxes, room: new DOMRect(0, 0, origin.width, origin.height) };
    const wrapped = element.classList.contains("wrapped");
    const showsAll = element.classList.contains("printing") && !crowded;
    const faint = positions.flatMap(({ moves, level }, from) =>
      moves
        .filter(({ to }) => !wrapped && (showsAll || positions[to].level === level - 1))
        .map(({ to }) => from !== chosen && arrow(boxes[from], boxes[to], scene, "faint")),
    );
    const bold = positions[chosen].moves.map(({ to }) =>
      arrow(boxes[chosen], boxes[to], scene, pointed.includes(to) ? "pointed" : "bold"),
    );
    fill(arrows, faint, bold);
  }

  function fit() {
    if (element.classList.contains("printing")) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [width, height] = [element.clientWidth / rem, innerHeight / rem - HEADROOM];
    const [across, down] = [width / upright.across, height / upright.down];
    const turned = Math.min(width / sideways.across, height / sideways.down);
    const isTurned = turned > Math.min(across, down) && turned > LEAST_CELL * 0.85;
    // A graph that must scroll anyway may as well be easy to read.
    const tallest = down < LEAST_CELL ? SCROLLING_CELL : down;
    const cell = isTurned ? turned : Math.max(LEAST_CELL, Math.min(across, tallest));
    // Spare room goes between the boards of a level, where the long arrows pass.
    const spare = isTurned ? height / cell / columns - high : width / cell / columns - wide;
    const beside = Math.min(spare, 2 * MARGIN.beside) - 0.4;
    set(element, { "--cell": `${Math.min(cell, LARGEST_CELL)}rem`, "--beside": beside });
    element.classList.toggle("sideways", isTurned);
    element.classList.toggle("wrapped", !isTurned && across < LEAST_CELL * 0.85);
    drawArrows();
  }

  element.addEventListener("keydown", (event) => {
    const { level } = positions[chosen];
    const place = rows[level].indexOf(chosen);
    /** Each level is centred. */
    const nearest = (/** @type {number[]} */ row = []) =>
      row[
        Math.max(
          0,
          Math.min(row.length - 1, place + Math.trunc((row.length - rows[level].length) / 2)),
        )
      ];
    const [before, after] = [rows[level][place - 1], rows[level][place + 1]];
    const [earlier, later] = [nearest(rows[level + 1]), nearest(rows[level - 1])];
    const targets = element.classList.contains("sideways")
      ? { ArrowUp: before, ArrowDown: after, ArrowLeft: earlier, ArrowRight: later }
      : { ArrowLeft: before, ArrowRight: after, ArrowUp: earlier, ArrowDown: later };
    const target = targets[/** @type {keyof typeof targets} */ (event.key)];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    onChoose(target);
    nodes[target].element.focus();
  });

  /** Arrows are measured, so the graph takes its printed size while it can still be measured. */
  function fitToPaper() {
    const cell = Math.min(
      PAPER.width / upright.across,
      PAPER.height / upright.down,
      LARGEST_CELL * 16,
    );
    set(element, {
      class: "graph printing",
      "--cell": `${cell}px`,
      "--beside": MARGIN.beside - 0.4,
    });
    drawArrows();
  }
  function fitToWindow() {
    element.classList.remove("printing");
    fit();
  }
  addEventListener("beforeprint", fitToPaper, { signal });
  addEventListener("afterprint", fitToWindow, { signal });

  // Fitting changes the graph's height, so it waits for the observer's round to end.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());

  /**
   * @param {(Label | null)[]} labels
   * @param {number} position the one to single out
   * @param {number[]} pointsAt the ends of its moves that matter
   */
  function show(labels, position, pointsAt) {
    const first = arrows.childElementCount === 0;
    [chosen, pointed] = [position, pointsAt];
    for (const [index, { element, badge, tag }] of nodes.entries()) {
      const [{ left }, label] = [positions[index], labels[index]];
      const move = positions[chosen].moves.find(({ to }) => to === index);
      if (label !== element.getAttribute("data-label")) fill(badge, labelBadge(label));
      set(element, {
        "aria-label": phrase("backwards-position", {
          left: left.join(", "),
          label: label ?? "none",
        }),
        "aria-pressed": String(index === chosen),
        "data-label": label,
        tabindex: index === chosen ? 0 : -1,
      }).classList.toggle("pointed", pointed.includes(index));
      fill(set(tag, { hidden: !move }), move && phrase("backwards-take", { take: move.take }));
    }
    fit();
    bringIntoView(first || prefersStillness() ? "instant" : "smooth");
  }

  /**
   * Scrolls to the chosen position, and to as much as fits of those that its arrows lead to.
   * @param {ScrollBehavior} behavior
   */
  function bringIntoView(behavior) {
    const below = pointed.length > 0 ? pointed : positions[chosen].moves.map(({ to }) => to);
    const boxes = [chosen, ...below].map((index) => nodes[index].element.getBoundingClientRect());
    const margin = getComputedStyle(nodes[chosen].element);
    const top = boxes[0].top - Number.parseFloat(margin.scrollMarginTop);
    const bottom = Math.max(...boxes.map((box) => box.bottom));
    const hidden = bottom + Number.parseFloat(margin.scrollMarginBottom) - innerHeight;
    scrollBy({ top: Math.min(Math.max(hidden, 0), top), behavior });
  }

  return { element, show };
}
