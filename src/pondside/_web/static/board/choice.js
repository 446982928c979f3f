/** A move in the making: the piece in hand, the hops so far, and where it may go next. */

import { beginsWith, endOf, pathOf } from "./game.js";

export class Choice {
  /** The picked piece's cell, then the landings chosen so far. @type {string[]} */
  path = [];
  /** Each cell that can be chosen next, with the whole path to it. @type {Map<string, string[]>} */
  landings = new Map();

  /** @param {string[]} moves @param {boolean} everyLanding */
  constructor(moves, everyLanding) {
    this.moves = moves.filter((move) => pathOf(move).length);
    this.paths = this.moves.map(pathOf);
    this.movable = [...new Set(this.paths.map(([from]) => from))];
    this.everyLanding = everyLanding;
  }

  /** The cell where the piece in hand is now. */
  get held() {
    return this.path.at(-1);
  }

  /** Takes the piece in hand this far. @param {string[]} soFar */
  follow(soFar) {
    this.path = soFar;
    const open = this.held ? this.paths.filter((path) => beginsWith(path, this.path)) : [];
    const alone = (/** @type {string[]} */ path) =>
      open.every((other) => other === path || endOf(other) !== endOf(path));
    const ends = open.filter((path) => alone(path) && endOf(path) !== this.held);
    const hops = this.everyLanding ? open.map((path) => path.slice(0, this.path.length + 1)) : [];
    this.landings = new Map([...ends, ...hops].map((path) => [endOf(path), path]));
  }

  /** The move that a path completes, if it does. @param {string[]} path */
  moveAlong(path) {
    return this.moves.find((move) => String(pathOf(move)) === String(path));
  }
}
