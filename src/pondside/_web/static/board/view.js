/** Where each cell is on the screen, however the board is turned. */

/** @import { Game, Point } from "./game.js" */

const LONGEST_STEP = 1.5;
const REACH = 0.85;
const NEAR_TIE = 0.14;

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** @param {Point} a @param {Point} b */
export function isJump(a, b) {
  return distance(a, b) > LONGEST_STEP;
}

/** Turns a point clockwise about the middle. @param {Point} point @param {number} degrees */
export function turned({ x, y }, degrees) {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const round = (/** @type {number} */ value) => Math.round(value * 1000) / 1000;
  return { x: round(x * cos - y * sin), y: round(x * sin + y * cos) };
}

export class View {
  /** @param {Game} game @param {number} angle */
  constructor(game, angle) {
    this.angle = angle;
    this.points = new Map([...game.cells].map(([cell, point]) => [cell, turned(point, angle)]));
  }

  /** @param {string} cell */
  at(cell) {
    return /** @type {Point} */ (this.points.get(cell));
  }

  /**
   * The cells that a finger may mean: none when all are out of reach, two in a near tie.
   * @param {Point} point @param {Iterable<string>} cells
   */
  nearest(point, cells, reach = REACH) {
    const [first, second] = [...new Set(cells)]
      .map((cell) => ({ cell, away: distance(point, this.at(cell)) }))
      .sort((a, b) => a.away - b.away);
    if (!first || first.away > reach) return [];
    return second && second.away - first.away < NEAR_TIE ? [first.cell, second.cell] : [first.cell];
  }

  /** "up and left", as the screen shows it. @param {string} from @param {string} to */
  direction(from, to) {
    const [a, b] = [this.at(from), this.at(to)];
    const vertical = ["up", "", "down"][Math.sign(Math.round(b.y - a.y)) + 1];
    const sideways = ["left", "", "right"][Math.sign(Math.round(2 * (b.x - a.x))) + 1];
    return [vertical, sideways].filter(Boolean).join(" and ") || "in a circle";
  }
}
