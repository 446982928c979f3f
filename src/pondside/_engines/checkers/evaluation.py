"""How good a quiet position is for the side to move."""

from pondside._engines.checkers.bits import count_bits
from pondside._engines.checkers.board import BLACK_CROWNS, RED_CROWNS, Board, bits_of
from pondside._engines.checkers.moves import count_steps, passed
from pondside._engines.checkers.scores import KING, MAN
from pondside._engines.kernel import inline_kernel

_CENTRE = bits_of([10, 11, 14, 15, 18, 19, 22, 23])
_BACK_ROWS = BLACK_CROWNS | RED_CROWNS


@inline_kernel
def _worth(board: Board) -> int:
    own, _, kings, _ = board
    material = MAN * count_bits(own & ~kings) + KING * count_bits(own & kings)
    placing = 4 * count_bits(own & _CENTRE) + 8 * count_bits(own & ~kings & _BACK_ROWS)
    return material + placing + 2 * count_steps(board)


@inline_kernel
def evaluate(board: Board) -> int:
    lead = _worth(board) - _worth(passed(board))
    return lead + lead * (24 - count_bits(board[0] | board[1])) // 48
