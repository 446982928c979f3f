/** Playing out the moves that show why a hint is good. */

import { announce } from "../board/announcer.js";
import { describePlay } from "../board/words.js";
import { beat } from "./pointing.js";

/** @import { Board } from "../board/board.js" */
/** @import { GameSoFar, Hint } from "./coach.js" */

/** Says the last move on a board, by its player's colour. @param {Board} board */
export function lastMoveInWords({ game, scene, plays }) {
  const play = plays.at(-1);
  return play ? describePlay(game, scene.view, play, game.words.colours[play.before.seat - 1]) : "";
}

/**
 * Resolves to whether the line was seen to its end: it stops if the board is wanted for anything else.
 * @param {Board} board @param {Omit<GameSoFar, "game">} from @param {Hint} hint
 */
export async function playLine(board, { start, moves }, hint) {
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
    if (board.plays !== plays) return false;
  }
  return true;
}
