/** Showing the reader which part of a board the words are about. */

import { endOf } from "../board/game.js";
import { describePosition } from "../board/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Mark } from "../board/marks.js" */

/** A board with no more cells than this has room to name them all. */
const ROOMY = 40;

/**
 * Draws marks, and names the marked cells that some words speak of. Inside an element of the
 * class `numbered`, a board with the room names every cell.
 * @param {Board} board @param {Mark[]} marks
 */
export function pointAt(board, marks, words = "") {
  const { element } = board.scene;
  const ends = (/** @type {string[]} */ path) => [path[0], endOf(path)];
  const marked = marks.flatMap((mark) => ("rings" in mark ? mark.rings : ends(mark.arrow)));
  const spoken = new Set(words.match(/[a-q]?\d+/g));
  const all = board.game.cells.size <= ROOMY && element.closest(".numbered") !== null;
  board.mark(marks);
  element.classList.add("cell-names", "some-names");
  for (const cell of board.cells.layer.children) {
    const name = cell.getAttribute("data-name") ?? "";
    cell.classList.toggle("named", all || (spoken.has(name) && marked.includes(name)));
  }
}

/** A picture of a board tells a screen reader where the pieces are. @param {Board} board */
export function describePicture({ game, position, scene }) {
  const turn = `${game.words.colours[position.seat - 1]} to move.`;
  scene.element.ariaLabel = [
    `${game.title} board.`,
    turn,
    ...describePosition(game, position),
  ].join(" ");
}

/** Long enough to take in a position before it changes. */
export function beat() {
  return new Promise((resolve) => setTimeout(resolve, 700));
}
