/** Boards that illustrate a game, and the words that go with them. */

import { announce } from "../board/announcer.js";
import { Board } from "../board/board.js";
import { endOf, pathOf } from "../board/game.js";
import { describePlay, describePosition } from "../board/words.js";

/** @import { Options } from "../board/board.js" */
/** @import { Game } from "../board/game.js" */
/** @import { GameSoFar, Hint } from "./coach.js" */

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

/** "11 to 15". @param {string} move */
export function endsOf(move) {
  return `${pathOf(move)[0]} to ${endOf(pathOf(move))}`;
}

/** Says the last move on a board, or another, by its player's colour. @param {Board} board */
export function lastMoveInWords({ game, scene, plays }, play = plays.at(-1)) {
  return play ? describePlay(game, scene.view, play, game.words.colours[play.before.seat - 1]) : "";
}

/**
 * Resolves to whether the line was seen to its end: it stops if the board is wanted for anything else.
 * @param {Board} board @param {Omit<GameSoFar, "game">} from @param {Hint} hint
 */
export async function playLine(board, { start, moves }, hint, stillWanted = () => true) {
  const line = [...moves];
  board.mark([]);
  board.show(start, moves, { animate: false });
  for (const { move } of hint.line) {
    line.push(move);
    const atRest = board.show(start, [...line]);
    const { plays } = board;
    announce(lastMoveInWords(board));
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
