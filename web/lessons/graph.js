// Every position as a small board, in levels, with arrows for the moves.

import { el, fill, prefersStillness, set, svg } from "../shell/dom.js";
import { miniature } from "./miniature.js";

/** @import { Graph, Label } from "./types.js" */

/** With more arrows than this, only the short ones and the chosen position's are drawn. */
const MOST_ARROWS = 40;
/** The size of a small board's cell, in rem. Levels wrap rather than go below the least. */
const [LEAST_CELL, SCROLLING_CELL, LARGEST_CELL] = [1.15, 1.5, 2.6];
/** The room around a small board, in cells. */
const MARGIN = { across: 1.1, down: 1.5 };
/** The height of everything above the graph, in rem. */
const HEADROOM = 8.5;
/** The room on a printed page, in pixels. The width is that of `.graph.printing`. */
const PAPER = { width: 640, height: 720 };

/**
 * Where the line from the middle of one box to the middle of another leaves the first.
 * @param {DOMRect} box
 * @param {DOMRect} other
 */
function exit(box, other) {
  const [dx, dy] = [other.x - box.x, other.y - box.y];
  const share = Math.min((box.width / 2 + 3) / Math.abs(dx), (box.height / 2 + 3) / Math.abs(dy));
  return [box.x + box.width / 2 + dx * share, box.y + box.height / 2 + dy * share];
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {string} kind
 */
function arrow(from, to, kind) {
  const [[x1, y1], [x2, y2]] = [exit(from, to), exit(to, from)];
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const transform = `translate(${x2} ${y2}) rotate(${degrees})`;
  const line = svg("path", { d: `M${-Math.hypot(x2 - x1, y2 - y1)} 0H-3` });
  const head = svg("path", { class: "head", d: "M-1 0-9-3.5v7z" });
  return svg("g", { class: kind, transform }, line, head);
}

/**
 * @param {Graph} graph
 * @param {(position: number) => void} onChoose
 * @param {AbortSignal} signal
 */
export function createGraph({ miniature: layout, positions, levels, columns }, onChoose, signal) {
  const poison = positions[0].left[0];
  const nodes = positions.map(({ left, column }, index) => {
    const [badge, tag] = [el("span", { class: "node-label" }), el("span", { class: "node-move" })];
    const attributes = { type: "button", class: "node", "--column": column + 1 };
    const element = el("button", attributes, miniature(layout, left, poison), badge, tag);
    element.addEventListener("click", () => onChoose(index));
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
    { class: "graph", role: "group", "aria-label": "Positions", "--columns": columns },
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
  const cellsAcross = columns * (layout.columns * layout.cell_aspect + MARGIN.across);
  const cellsDown = levels * (layout.rows + MARGIN.down);
  let chosen = 0;
  /** @type {number[]} */
  let pointed = [];

  function drawArrows() {
    const origin = element.getBoundingClientRect();
    const boxes = nodes.map((node) => {
      const { x, y, width, height } = node.element.getBoundingClientRect();
      return new DOMRect(x - origin.x, y - origin.y, width, height);
    });
    const wrapped = element.classList.contains("wrapped");
    const faint = positions.flatMap(({ moves, level }, from) =>
      moves
        .filter(({ to }) => !wrapped && (!crowded || positions[to].level === level - 1))
        .map(({ to }) => from !== chosen && arrow(boxes[from], boxes[to], "faint")),
    );
    const bold = positions[chosen].moves.map(({ to }) =>
      arrow(boxes[chosen], boxes[to], pointed.includes(to) ? "pointed" : "bold"),
    );
    fill(arrows, faint, bold);
  }

  function fit() {
    if (element.classList.contains("printing")) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const across = element.clientWidth / rem / cellsAcross;
    const down = (innerHeight / rem - HEADROOM) / cellsDown;
    // A graph that must scroll anyway may as well be easy to read.
    const tallest = down < LEAST_CELL ? SCROLLING_CELL : Math.min(down, LARGEST_CELL);
    const cell = Math.max(LEAST_CELL, Math.min(across, tallest));
    set(element, { "--cell": `${cell}rem` }).classList.toggle(
      "wrapped",
      across < LEAST_CELL * 0.85,
    );
    drawArrows();
  }

  element.addEventListener("keydown", (event) => {
    const { level, column } = positions[chosen];
    const place = rows[level].indexOf(chosen);
    /** @param {number} index */
    const distance = (index) => Math.abs(positions[index].column - column);
    const nearest = (/** @type {number[]} */ row = []) =>
      [...row].sort((a, b) => distance(a) - distance(b))[0];
    const target = {
      ArrowLeft: rows[level][place - 1],
      ArrowRight: rows[level][place + 1],
      ArrowUp: nearest(rows[level + 1]),
      ArrowDown: nearest(rows[level - 1]),
    }[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    onChoose(target);
    nodes[target].element.focus();
  });

  /** Arrows are measured, so the graph takes its printed size while it can still be measured. */
  function fitToPaper() {
    const cell = Math.min(PAPER.width / cellsAcross, PAPER.height / cellsDown, LARGEST_CELL * 16);
    set(element, { class: "graph printing", "--cell": `${cell}px` });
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
      set(element, {
        "aria-label": `${left.join(", ")}: ${label ?? "no label"}`,
        "aria-pressed": String(index === chosen),
        "data-label": label,
        tabindex: index === chosen ? 0 : -1,
      }).classList.toggle("pointed", pointed.includes(index));
      fill(set(badge, { hidden: !label }), label === "winning" ? "W" : "L");
      fill(set(tag, { hidden: !move }), move && `take ${move.take}`);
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
