"""Playing a move inside a search, and taking it back."""

from pondside._engines.chinese_checkers.board import (
    KEYS,
    MOVE_BITS,
    carry,
    ends,
    toggle,
    turns_until_stalled,
)
from pondside._engines.chinese_checkers.evaluation import input_of, shift_sums
from pondside._engines.chinese_checkers.grids import NOWHERE
from pondside._engines.chinese_checkers.state import MOST_PLIES, NEURONS, State
from pondside._engines.kernel import inline_kernel, lean_kernel


@lean_kernel
def put(state: State, seat: int, cell: int) -> None:
    """Add a marble, in setting up a position."""
    toggle(state, seat, cell, 1)
    for viewer in range(state.players):
        added = input_of(state, viewer, seat, cell)
        state.cost[viewer] += state.costs[added]
        for neuron in range(NEURONS):
            state.sums[viewer, neuron] += state.weights[added, neuron]


@lean_kernel
def shift(state: State, start: int, end: int) -> None:
    """Move a marble of the seat to move, which keeps the turn. Swap the cells to undo it."""
    carry(state, start, end)
    shift_sums(state, state.seat, start, end)


@lean_kernel
def play(state: State, ply: int, move: int) -> None:
    seat = state.seat
    state.earlier_counts[ply, 0] = state.lowest[seat]
    state.earlier_counts[ply, 1] = state.idle_turns
    start, end = ends(move)
    shift(state, start, end)
    state.turns += 1
    state.idle_turns += 1
    if state.distance[seat] < state.lowest[seat]:
        state.lowest[seat] = state.distance[seat]
        state.idle_turns = 0
    state.seat = seat + 1 if seat + 1 < state.players else 0


@lean_kernel
def take_back(state: State, ply: int, move: int) -> None:
    state.seat = (state.seat if state.seat else state.players) - 1
    start, end = ends(move)
    shift(state, end, start)
    state.turns -= 1
    state.lowest[state.seat] = state.earlier_counts[ply, 0]
    state.idle_turns = state.earlier_counts[ply, 1]


@inline_kernel
def key_of(state: State) -> int:
    """The position's key. Once a search could reach a stalled game, the countdown is part of it."""
    countdown = min(turns_until_stalled(state), MOST_PLIES)
    return int(state.key ^ KEYS[state.seat, NOWHERE] ^ KEYS[0, countdown] >> 1)


@inline_kernel
def pick(state: State, ply: int, index: int, count: int) -> int:
    """Bring the highest ranked of the moves from `index` on to `index`, and return it.

    A ranked move has its rank in the bits above the move.
    """
    best = index
    for other in range(index + 1, count):
        if state.moves[ply, other] > state.moves[ply, best]:
            best = other
    chosen = int(state.moves[ply, best])
    state.moves[ply, best] = state.moves[ply, index]
    state.moves[ply, index] = chosen
    return chosen


@inline_kernel
def ranked(rank: int, move: int) -> int:
    return rank << MOVE_BITS | move


@inline_kernel
def extend_line(state: State, ply: int, move: int) -> None:
    """Make the best line from `ply` this move, followed by the best line from the next ply."""
    state.lines[ply, ply] = move
    state.line_ends[ply] = state.line_ends[ply + 1]
    for later in range(ply + 1, state.line_ends[ply]):
        state.lines[ply, later] = state.lines[ply + 1, later]
