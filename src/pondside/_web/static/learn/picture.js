/** Boards that illustrate a game, and the words that go with them. */

import { announce } from "../board/announcer.js";
import { Board } from "../board/board.js";
import { describePosition } from "../board/words.js";

/** @import { Options } from "../board/board.js" */
/** @import { Game } from "../board/game.js" */
/** @import { Hint } from "../board/marks.js" */
/** @import { GameSoFar } from "./coach.js" */

/** A board with no more cells than this has room to name them all. */
const ROOMY = 40;

/** @param {HTMLElement} element @param {Game} game @param {Options} [options] */
export function makePicture(element, game, options) {
  element.classList.toggle("cell-names", game.cells.size <= ROOMY);
  return new Board(element, game, options);
}

/** Tells a screen reader where the pieces are. @param {Board} board */
export function describePicture({ game, position, scene }) {
  const lead = `${game.title} board. ${game.words.colours[position.seat - 1]} to move.`;
  scene.element.ariaLabel = [lead, ...describePosition(game, position)].join(" ");
}

/**
 * Resolves to whether the line was seen to its end: it stops if the board is wanted for anything else.
 * @param {Board} board @param {Omit<GameSoFar, "game">} from @param {Pick<Hint, "line">} hint
 */
export async function playLine(board, { start, moves }, hint, stillWanted = () => true) {
  const line = [...moves];
  board.show(start, moves, { animate: false });
  for (const { move } of hint.line) {
    line.push(move);
    const atRest = board.show(start, [...line]);
    const { plays } = board;
    announce(board.describe());
    await atRest;
    await beat();
    if (board.plays !== plays || !stillWanted()) return false;
  }
  return true;
}

/** Long enough to take in a position before it changes. */
export function beat() {
  return new Promise((resolve) => setTimeout(resolve, 700));
}
