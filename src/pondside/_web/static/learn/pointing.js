/** Showing the reader which part of a board the words are about. */

import { describePosition } from "../board/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Mark } from "../board/marks.js" */

/** A board with no more cells than this has room to name them all. */
const ROOMY = 40;
/** From this far out, in cell widths, a name has to point inwards to stay on the screen. */
const EDGE = 5;

/**
 * Draws marks, and names the cells that some words speak of. A square's name is only a number,
 * so it must be marked as well; inside an element of the class `numbered`, all are named.
 * @param {Board} board @param {Mark[]} marks
 */
export function pointAt(board, marks, words = "") {
  const { element, view } = board.scene;
  const roomy = board.game.cells.size <= ROOMY;
  const all = roomy && element.closest(".numbered") !== null;
  const arrows = marks.flatMap((mark) => ("arrow" in mark ? [mark.arrow] : []));
  const marked = marks.flatMap((mark) => ("rings" in mark ? mark.rings : mark.arrow));
  const passed = arrows.flatMap((path) => path.slice(1, -1));
  const spoken = new Set(words.match(/[a-q]?\d+/g));
  board.mark(marks);
  element.classList.add("cell-names", "some-names");
  element.classList.toggle("crowded", !roomy);
  for (const cell of /** @type {HTMLCollectionOf<HTMLElement>} */ (board.cells.layer.children)) {
    const name = cell.dataset.name ?? "";
    const wanted = roomy ? marked.includes(name) : !passed.includes(name);
    const path = arrows.find((arrow) => arrow.includes(name)) ?? [];
    const next = path[0] === name ? path[1] : path.at(-2);
    cell.classList.toggle("named", all || (spoken.has(name) && wanted));
    // A hole is too small for its name, which goes beside it, clear of its arrow.
    const { x } = view.at(name);
    const onLeft = next && Math.abs(x) < EDGE ? view.at(next).x > x : x > 0;
    cell.classList.toggle("name-on-left", onLeft);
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
