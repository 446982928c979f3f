"""The move generator."""

from numba.cpython.unsafe.numbers import trailing_zeros

from pondside._engines.chinese_checkers.board import (
    CELL_BITS,
    PASS,
    carry,
    ends,
    filled_by,
    grid_and_bit,
)
from pondside._engines.chinese_checkers.grids import (
    EAST,
    GRID_BITS,
    GRIDS,
    LINES,
    NEAR,
    SOUTH_EAST,
    SOUTH_WEST,
)
from pondside._engines.chinese_checkers.state import NOBODY, State
from pondside._engines.kernel import inline_kernel, lean_kernel


@inline_kernel
def _bridges(state: State, grid: int, line: int) -> int:
    """The bits of a grid from which a marble can be jumped, towards the higher bits of a line."""
    taken = ~state.empty[LINES[grid, line, 1]]
    offset = LINES[grid, line, 2]
    return int(LINES[grid, line, 0] & (taken >> offset if offset >= 0 else taken << -offset))


@inline_kernel
def _chain_ends(start: int, empty: int, east: int, south_east: int, south_west: int) -> int:
    reached, fresh = 0, start
    while fresh:
        landed = (fresh & east) << EAST | fresh >> EAST & east
        landed |= (fresh & south_east) << SOUTH_EAST | fresh >> SOUTH_EAST & south_east
        landed |= (fresh & south_west) << SOUTH_WEST | fresh >> SOUTH_WEST & south_west
        fresh = landed & empty & ~reached
        reached |= fresh
    return reached


@lean_kernel
def generate(state: State, ply: int) -> int:
    """Write the legal moves to `state.moves[ply]`, and return how many there are."""
    seat, count = state.seat, 0
    for grid in range(GRIDS):
        east, south_east = _bridges(state, grid, 0), _bridges(state, grid, 1)
        south_west = _bridges(state, grid, 2)
        own = state.marbles[seat, grid]
        while own:
            start = grid * GRID_BITS + trailing_zeros(own)
            landings = _chain_ends(own & -own, state.empty[grid], east, south_east, south_west)
            own &= own - 1
            is_free = state.aimed_at_by[start] != seat
            if not is_free:
                landings &= state.targets[seat, grid]
            while landings:
                end = grid * GRID_BITS + trailing_zeros(landings)
                state.moves[ply, count] = start << CELL_BITS | end
                count += 1
                landings &= landings - 1
            for side in range(NEAR.shape[1]):
                end = NEAR[start, side]
                end_grid, bit = grid_and_bit(end)
                is_empty = state.empty[end_grid] & bit != 0
                # Written first and counted after: a branch here could not be predicted.
                state.moves[ply, count] = start << CELL_BITS | end
                count += is_empty & (is_free | (state.aimed_at_by[end] == seat))
    if count == 0:
        state.moves[ply, 0] = PASS
    return max(count, 1)


@lean_kernel
def count_sequences(state: State, depth: int) -> int:
    """Perft, for a depth of 1 or more. No move follows one that fills a target."""
    count = generate(state, depth)
    if depth == 1:
        return count
    seat, total = state.seat, 0
    for index in range(count):
        move = state.moves[depth, index]
        if filled_by(state, move) == NOBODY:
            start, end = ends(move)
            carry(state, start, end)
            state.seat = (seat + 1) % state.players
            total += count_sequences(state, depth - 1)
            state.seat = seat
            carry(state, end, start)
    return total
