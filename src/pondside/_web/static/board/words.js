/** Moves and positions, as they are said aloud. */

import { endOf, pathOf } from "./game.js";
import { isJump } from "./view.js";

/** @import { Game, Play, Position } from "./game.js" */
/** @import { View } from "./view.js" */

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** "three hops". @param {number} number @param {string} one */
export function count(number, one, many = `${one}s`) {
  return `${NUMBERS[number] ?? number} ${number === 1 ? one : many}`;
}

/** "9, 10 and 11". @param {string[]} items */
export function listed(items, last = "and") {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${last} `);
}

/** "11 to 15". @param {string} move */
export function endsOf(move) {
  const path = pathOf(move);
  return path.length ? `${path[0]} to ${endOf(path)}` : "a pass";
}

/** "three hops up and left, four rows nearer".
 * @param {Game} game @param {View} view @param {Position} position @param {string[]} path */
export function describeRoute(game, view, position, path) {
  const jumps = isJump(view.at(path[0]), view.at(path[1]));
  const way = `${count(path.length - 1, jumps ? "hop" : "step")} ${view.direction(path[0], endOf(path))}`;
  return [way, game.words.effect(position, path)].filter(Boolean).join(", ");
}

/** "Hops moved 22 to 15: one hop up and right, taking 18."
 * @param {Game} game @param {View} view @param {Play} play @param {string} who */
export function describePlay(game, view, { path, before }, who) {
  if (!path.length) return `${who} had no move, and passed.`;
  return `${who} moved ${path[0]} to ${endOf(path)}: ${describeRoute(game, view, before, path)}.`;
}

/** Where every seat's pieces stand, a sentence for each.
 * @param {Game} game @param {Position} position */
export function describePosition(game, position) {
  return game.words.colours
    .slice(0, position.players)
    .map((colour, index) => `${colour} has ${game.words.summary(position, index + 1)}.`);
}
