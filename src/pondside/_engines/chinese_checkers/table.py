"""The transposition table: what a search has learned about positions that it may meet again."""

from typing import Annotated

import numba
import numpy as np
from numpy.typing import NDArray

from pondside._engines.chinese_checkers.board import MOVE_BITS, MOVE_MASK, NO_MOVE
from pondside._engines.kernel import inline_kernel

Table = Annotated[NDArray[np.int64], numba.int64[:, ::1]]  # rows of a key and what is known

AT_LEAST, AT_MOST = 1, 2
EXACT = AT_LEAST | AT_MOST

_DEPTH_SHIFT = MOVE_BITS + EXACT.bit_length()
_DEPTH_BITS = 8
_SCORE_SHIFT = _DEPTH_SHIFT + _DEPTH_BITS

_NODES_A_ROW = 32  # most nodes are leaves, which are not stored
_FEWEST_ROWS_LOG, _MOST_ROWS_LOG = 10, 20  # 16 kB to 16 MB


def new_table(nodes: int) -> Table:
    """An empty table that suits a search of this many nodes."""
    rows_log = min(max((nodes // _NODES_A_ROW).bit_length(), _FEWEST_ROWS_LOG), _MOST_ROWS_LOG)
    return np.zeros((1 << rows_log, 2), np.int64)


@inline_kernel
def remember(table: Table, key: int, move: int, bound: int, depth: int, score: int) -> None:
    row = key & len(table) - 1
    table[row, 0] = key
    table[row, 1] = score << _SCORE_SHIFT | depth << _DEPTH_SHIFT | bound << MOVE_BITS | move


@inline_kernel
def recall(table: Table, key: int) -> tuple[int, int, int, int]:
    """The move, bound, depth and score stored for a key. The depth is 0 if there are none."""
    row = key & len(table) - 1
    known = int(table[row, 1]) if table[row, 0] == key else NO_MOVE
    depth = known >> _DEPTH_SHIFT & (1 << _DEPTH_BITS) - 1
    return known & MOVE_MASK, known >> MOVE_BITS & EXACT, depth, known >> _SCORE_SHIFT
