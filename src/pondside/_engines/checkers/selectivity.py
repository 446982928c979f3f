"""Where the search saves its effort. None of this can turn a guess into a proven score."""

import numpy as np

from pondside._engines.checkers.board import Board
from pondside._engines.checkers.moves import MAX_MOVES, MAX_PLY, jumpers
from pondside._engines.kernel import inline_kernel

STANDING_DEPTH = 3  # up to here, a calm position far above beta is not searched
PROBE_DEPTH = 3  # from here, a shallow search far above beta stands for the deep one

_LOGS = np.log(np.arange(max(MAX_PLY, MAX_MOVES) + 1).clip(1))
_REDUCTIONS = (1 + np.outer(_LOGS, _LOGS) / 2).astype(np.int8)


@inline_kernel
def standing_margin(depth: int) -> int:
    return 6 + 8 * depth


@inline_kernel
def probe(depth: int) -> tuple[int, int]:
    """The shallow search's depth, and by how much it must beat beta."""
    return depth * 2 // 5, 15 + 4 * depth


@inline_kernel
def reduction(child: Board, depth: int, tried: int, on_line: bool) -> int:
    """How much less deeply to try a step at first: more if it is late, or gives a piece away."""
    if depth < 2 or not tried:
        return 0
    less = min(int(_REDUCTIONS[depth, tried + 1]) - on_line, depth - 1)
    return less + 1 if less and jumpers(child) else less
