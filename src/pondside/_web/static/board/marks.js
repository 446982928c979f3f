/** What is drawn on the board besides the pieces: routes, trails, arrows and rings, as SVG. */

import { endOf, hopsOf } from "./game.js";
import { distance, isJump } from "./view.js";

/** @import { Point } from "./game.js" */
/** @import { View } from "./view.js" */

/**
 * An arrow along a path, or a ring round each of some cells.
 * @typedef {({ arrow: string[] } | { rings: string[] }) & { tone?: "good" | "bad" | "plain" }} Mark
 */

/** @param {string} name @param {Point} point @param {number} radius */
const circle = (name, { x, y }, radius) =>
  `<circle class="${name}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @param {Point} from @param {Point} to @param {number} length @returns {Point} */
function towards(from, to, length) {
  const part = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** The point that a hop bends towards: a jump bows upwards, round the piece that it clears.
 * @param {Point} a @param {Point} b @returns {Point} */
function bend(a, b) {
  const bow = isJump(a, b) ? 0.26 * (b.x < a.x ? -1 : 1) : 0;
  return { x: (a.x + b.x) / 2 + (b.y - a.y) * bow, y: (a.y + b.y) / 2 - (b.x - a.x) * bow };
}

/** The curve along a path, stopping `short` of both ends, and the way that it points at last.
 * @param {View} view @param {string[]} path */
function curve(view, path, short = 0) {
  const hops = hopsOf(path).map(([from, to]) => {
    const [a, b] = [view.at(from), view.at(to)];
    return { a, via: bend(a, b), b };
  });
  const [first, last] = [hops[0], hops[hops.length - 1]];
  first.a = towards(first.a, first.via, short / 2);
  last.b = towards(last.b, last.via, short);
  const bends = hops.map(({ via, b }) => `Q${via.x} ${via.y} ${b.x} ${b.y}`);
  const heading = (Math.atan2(last.b.y - last.via.y, last.b.x - last.via.x) * 180) / Math.PI;
  return { d: `M${first.a.x} ${first.a.y}${bends.join("")}`, tip: last.b, heading };
}

/** @param {View} view @param {string[]} path @param {number} seat */
export function drawTrail(view, path, seat) {
  const { d } = curve(view, path);
  const stops = path.slice(1, -1).map((cell) => circle("stop", view.at(cell), 0.12));
  return `<g class="trail" data-seat="${seat}">
    <path class="edge" d="${d}"/><path d="${d}"/>
    ${circle("left", view.at(path[0]), 0.2)}${stops.join("")}
    ${circle("arrived", view.at(endOf(path)), 0.5)}</g>`;
}

/** @param {View} view @param {string[]} path */
export function drawRoute(view, path) {
  const { d } = curve(view, path, 0.3);
  return `<g class="route"><path class="edge" d="${d}"/><path d="${d}"/></g>`;
}

/** @param {View} view @param {Mark} mark */
export function drawMark(view, mark) {
  const shapes =
    "rings" in mark
      ? mark.rings.map((cell) => circle("", view.at(cell), 0.47)).join("")
      : drawArrow(view, mark.arrow);
  return `<g class="mark ${mark.tone ?? "good"}"><g class="edge">${shapes}</g><g>${shapes}</g></g>`;
}

/** @param {View} view @param {string[]} path */
function drawArrow(view, path) {
  if (path.length < 2) return "";
  const { d, tip, heading } = curve(view, path, 0.26);
  const place = `translate(${tip.x} ${tip.y}) rotate(${heading})`;
  return `<path d="${d}"/><path class="head" d="M-.06-.15 .2 0-.06 .15z" transform="${place}"/>`;
}

/**
 * What the coach points at, in a hint or a lesson.
 * @typedef {object} Pointers
 * @property {{ role: string, path: string[] }[]} arrows
 * @property {{ role: string, cell: string }[]} cells
 */

/** @typedef {Pointers & { move: string, reason: string, line: { move: string }[] }} Hint */

/** @type {Record<string, Mark["tone"]>} */
const TONES = { move: "good", threat: "bad", take: "bad" };

/** The coach's pointers as marks, with its own move on top. @param {Pointers} pointers @returns {Mark[]} */
export function marksOf({ arrows, cells }) {
  const tone = (/** @type {string} */ role) => TONES[role] ?? "plain";
  return [
    ...cells.map(({ role, cell }) => ({ rings: [cell], tone: tone(role) })),
    ...arrows.map(({ role, path }) => ({ arrow: path, tone: tone(role) })).reverse(),
  ];
}
