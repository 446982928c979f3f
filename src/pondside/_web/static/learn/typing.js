/** Typing a move, on a board that has been offered its legal moves. */

import { askForMove, matchMove } from "../board/typed.js";

/** @param {import("../board/board.js").Board} board */
export function typeMove(board) {
  askForMove(board.game, (text) => {
    const { moves } = board.hand.choice;
    const move = matchMove(text, moves);
    if (!move) return `That is not a move here. ${moves.length ? `Try one like ${moves[0]}.` : ""}`;
    board.commit(move, 0);
    return "";
  });
}
