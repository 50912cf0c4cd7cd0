// An arrow from one small board to another, bowed so that it passes behind no third.

import { svg } from "../shell/dom.js";

/** @typedef {[number, number]} Point */

/** How far the middle is pushed aside, as a share of the length, from the straightest. */
const BOWS = [0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3, 0.45, -0.45, 0.6, -0.6];
/** The curve is followed in steps of about this many pixels. */
const STEP = 3;
/** Between an arrow and a board, in pixels. */
const CLEARANCE = 5;

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
function touches({ left, right, top, bottom }, [x, y]) {
  return (
    x > left - CLEARANCE && x < right + CLEARANCE && y > top - CLEARANCE && y < bottom + CLEARANCE
  );
}

/**
 * The part of a parabola between the middles of two boxes that is outside both.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} bow
 */
function curve(from, to, bow) {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.ceil(Math.hypot(dx, dy) / STEP);
  const points = Array.from({ length: steps }, (_, step) => {
    const along = step / steps;
    const aside = 4 * along * (1 - along) * bow;
    return /** @type {Point} */ ([x + dx * along - dy * aside, y + dy * along + dx * aside]);
  });
  return points.filter((point) => !touches(from, point) && !touches(to, point));
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {DOMRect[]} boxes all of them
 * @param {DOMRect} room which the arrow should not leave
 */
function clearestCurve(from, to, boxes, room) {
  let best = { points: /** @type {Point[]} */ ([]), hidden: Infinity };
  for (const bow of BOWS) {
    const points = curve(from, to, bow);
    const isHidden = (/** @type {Point} */ point) =>
      !touches(room, point) || boxes.some((box) => touches(box, point));
    const hidden = points.filter(isHidden).length;
    if (hidden < best.hidden) best = { points, hidden };
    if (hidden === 0) break;
  }
  return best.points;
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {{boxes: DOMRect[], room: DOMRect}} scene
 * @param {string} kind its class
 */
export function arrow(from, to, { boxes, room }, kind) {
  const points = clearestCurve(from, to, boxes, room);
  if (points.length < 2) return null;
  const [[x1, y1], [x2, y2]] = points.slice(-2);
  const transform = `translate(${x2} ${y2}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
  const line = svg("polyline", {
    points: points
      .slice(0, -1)
      .flat()
      .map((length) => length.toFixed(1))
      .join(" "),
  });
  return svg("g", { class: kind }, line, svg("path", { d: "M0 0-8-3.5v7z", transform }));
}
