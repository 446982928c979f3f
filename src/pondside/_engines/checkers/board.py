"""Positions and moves as bitboards.

A spare bit after every second row makes each diagonal a shift by 4 or 5, from any square:

     .  0  .  1  .  2  .  3      Black's side
     4  .  5  .  6  .  7  .      (8)
     .  9  . 10  . 11  . 12
    13  . 14  . 15  . 16  .      (17)
     . 18  . 19  . 20  . 21
    22  . 23  . 24  . 25  .      (26)
     . 27  . 28  . 29  . 30
    31  . 32  . 33  . 34  .      Red's side

A move is the set of squares that it changes: the two ends, and the pieces that it takes.
"""

from collections.abc import Iterable
from functools import lru_cache

from pondside._rules.checkers.board import BLACK, CROWNING_ROW, EMPTY, OWNER, RED, SQUARES
from pondside._rules.checkers.position import captured_by, squares_of
from pondside._rules.move import Move

# The pieces of the side to move, the other side's, the kings of both, and the seat to move.
Board = tuple[int, int, int, int]

BITS = 35
LEFT, RIGHT = 4, 5  # shifts that go down the diagram


def bits_of(squares: Iterable[int]) -> int:
    return sum(1 << (square - 1 + (square - 1) // 8) for square in squares)


ALL_SQUARES = bits_of(SQUARES)
BLACK_CROWNS = bits_of(CROWNING_ROW[BLACK])
RED_CROWNS = bits_of(CROWNING_ROW[RED])

_BIT_OF_SQUARE = [bits_of([square]) for square in SQUARES]


def board_of(squares: str, seat: int) -> Board:
    own = foe = kings = 0
    for bit, piece in zip(_BIT_OF_SQUARE, squares, strict=True):
        if piece == EMPTY:
            continue
        if OWNER[piece] == seat:
            own |= bit
        else:
            foe |= bit
        if piece.isupper():
            kings |= bit
    return own, foe, kings, seat


@lru_cache(maxsize=1024)
def changes_of(move: Move) -> int:
    path = squares_of(move)
    return bits_of(path[:1]) ^ bits_of(path[-1:]) | bits_of(captured_by(move))
