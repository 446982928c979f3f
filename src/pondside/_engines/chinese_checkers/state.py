"""All that the kernels read and write, in one record. Here seats count from 0."""

from typing import Annotated, Any

import numba
import numpy as np

from pondside._engines.chinese_checkers.grids import CELLS, GRID_BITS, GRIDS
from pondside._rules.chinese_checkers.board import HOLES, LANES, MARBLES

MOST_SEATS = max(LANES)
MOST_PLIES = 48
MOST_MOVES = MARBLES * (GRID_BITS * 3 // 4)  # the largest grid has 37 holes, and there are 6 steps
NOBODY = -1

NEURONS = 128
INPUTS = 2 * len(HOLES)  # a seat's own marbles, then everyone else's

_CACHE_LINE = 64

_FIELDS: list[Any] = [
    # The network. These come first, so that each row starts a cache line.
    ("weights", np.int16, (INPUTS, NEURONS)),
    ("biases", np.int16, (NEURONS,)),
    ("outputs", np.int16, (2, NEURONS)),  # for a seat that waits, and for the one to move
    ("sums", np.int16, (MOST_SEATS, NEURONS)),  # the neurons, as each seat sees the board
    ("costs", np.int64, (INPUTS,)),  # what each input adds by itself
    ("base_costs", np.int64, (2,)),
    ("cost", np.int64, (MOST_SEATS,)),
    # The table's shape.
    ("players", np.int64),
    ("steps", np.int8, (MOST_SEATS, CELLS)),  # from a cell to the tip of a seat's target
    ("seen_as", np.uint8, (MOST_SEATS, CELLS)),  # a cell's hole, turned so that the seat is first
    ("aimed_at_by", np.int8, (CELLS,)),  # whose target a cell is in
    ("targets", np.int64, (MOST_SEATS, GRIDS)),
    # The position.
    ("seat", np.int64),
    ("marbles", np.int64, (MOST_SEATS, GRIDS)),
    ("empty", np.int64, (GRIDS,)),
    ("distance", np.int64, (MOST_SEATS,)),
    ("vacant", np.int64, (MOST_SEATS,)),  # empty holes in a seat's target
    ("arrived", np.int64, (MOST_SEATS,)),  # its own marbles there
    ("key", np.int64),
    # The referee's counts.
    ("lowest", np.int64, (MOST_SEATS,)),
    ("idle_turns", np.int64),
    ("turns", np.int64),
    ("earlier_counts", np.int64, (MOST_PLIES, 2)),
    # The search.
    ("nodes", np.int64),
    ("node_limit", np.int64),
    ("least_gain", np.int64),  # a move that gains fewer steps counts as backward
    ("is_greedy", np.int64, (MOST_SEATS,)),  # 1 for a rival expected to take its longest move
    ("moves", np.int32, (MOST_PLIES, MOST_MOVES)),
    ("killers", np.int64, (MOST_PLIES,)),
    ("lines", np.int64, (MOST_PLIES, MOST_PLIES)),  # the best line from each ply
    ("line_ends", np.int64, (MOST_PLIES,)),
    # Where the search stands at its root, so that it can stop and go on.
    ("root_seat", np.int64),
    ("root_count", np.int64),
    ("root_index", np.int64),
    ("whim", np.int64),  # picks a small bonus for each root move, for variety
    ("most_whim", np.int64),
    ("depth", np.int64),
    ("score", np.int64),
]
STATE = np.dtype((np.record, np.dtype(_FIELDS, align=True)))

State = Annotated[Any, numba.from_dtype(STATE)]


def new_state(like: State | None = None) -> State:
    """A zeroed record, or a copy of one, that starts on a cache line."""
    memory = np.zeros(STATE.itemsize + _CACHE_LINE, np.uint8)
    states = np.ndarray((1,), STATE, memory, -memory.ctypes.data % _CACHE_LINE)
    if like is not None:
        states[0] = like
    return states[0]
