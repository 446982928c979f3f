"""The star as four bitboards.

A jump goes two holes along a line, so it never leaves its grid: the holes whose two slanted
coordinates have the same parities. Each of the four grids fits in one integer, where a jump in
any direction is a shift. A cell is a grid's number times 64, plus a bit of that grid.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from pondside._rules.chinese_checkers.board import HOLES, JUMPS, NEIGHBOURS, PLACES

GRIDS = 4
GRID_BITS = 64
CELLS = GRIDS * GRID_BITS
NOWHERE = GRID_BITS - 1  # a cell that is no hole, and so is never empty

# How far a jump shifts a bit, along each of the board's three lines.
EAST = 1
SOUTH_EAST = 8
SOUTH_WEST = SOUTH_EAST - EAST
_SHIFTS = (EAST, SOUTH_EAST, SOUTH_WEST)

_MIDDLE_ROW = PLACES[len(HOLES) // 2][0]
_MIDDLE_BIT = GRID_BITS // 2 - 1


def _cell(row: int, x: int) -> int:
    south = row - _MIDDLE_ROW
    east = (x - south) // 2
    grid = east % 2 + south % 2 * 2
    return grid * GRID_BITS + _MIDDLE_BIT + east // 2 * EAST + south // 2 * SOUTH_EAST


CELL_OF = tuple(_cell(*place) for place in PLACES)
HOLE_OF = {cell: hole for hole, cell in enumerate(CELL_OF)}


def bitboards(holes: Iterable[int]) -> list[int]:
    boards = [0] * GRIDS
    for hole in holes:
        grid, bit = divmod(CELL_OF[hole], GRID_BITS)
        boards[grid] |= 1 << bit
    return boards


def _neighbours() -> NDArray[np.int64]:
    cells = np.full((CELLS, max(map(len, NEIGHBOURS))), NOWHERE, np.int64)
    for hole, near in enumerate(NEIGHBOURS):
        cells[CELL_OF[hole], : len(near)] = [CELL_OF[other] for other in near]
    return cells


def _lines() -> NDArray[np.int64]:
    lines = np.zeros((GRIDS, len(_SHIFTS), 3), np.int64)
    for hole, jumps in enumerate(JUMPS):
        grid, bit = divmod(CELL_OF[hole], GRID_BITS)
        for over, far in jumps:
            if far > hole:
                line = lines[grid, _SHIFTS.index(CELL_OF[far] - CELL_OF[hole])]
                over_grid, over_bit = divmod(CELL_OF[over], GRID_BITS)
                line[:] = int(line[0]) | 1 << bit, over_grid, over_bit - bit
    return lines


NEAR = _neighbours()

# For each grid and line: the bits that have room for a jump along it, the grid that they jump
# over, and how many bits higher in that grid the hole between lies.
LINES = _lines()
