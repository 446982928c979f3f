"""A small network that estimates how many moves a seat still needs, in hundredths.

Each seat sees the board from its own point. A marble adds one row of weights to that seat's
sums, so a move changes them by two rows. A neuron is its sum, clipped and squared, which lets
it respond to marbles together: a ladder, a block, a straggler with nothing to jump.
"""

import numpy as np

from pondside._engines.chinese_checkers.board import ends
from pondside._engines.chinese_checkers.state import INPUTS, NEURONS, State
from pondside._engines.kernel import inline_kernel, lean_kernel

ONE_MOVE = 100
TURN = ONE_MOVE // 2  # of two seats that need as many moves, the one to move is this far ahead

# The network is held in integers, so that every machine gets the same scores.
NEURON_SCALE = 256
OUTPUT_SCALE = 64
COST_SCALE = NEURON_SCALE**2 * OUTPUT_SCALE
MOST_OUTPUT = np.iinfo(np.int16).max // NEURON_SCALE

_COST_BITS = COST_SCALE.bit_length() - 1
_FLOOR, _CEILING = np.int16(0), np.int16(NEURON_SCALE - 1)


@inline_kernel
def input_of(state: State, viewer: int, seat: int, cell: int) -> int:
    return int(state.seen_as[viewer, cell] + (INPUTS // 2 if seat != viewer else 0))


@lean_kernel
def shift_sums(state: State, seat: int, start: int, end: int) -> None:
    for viewer in range(state.players):
        left, reached = input_of(state, viewer, seat, start), input_of(state, viewer, seat, end)
        state.cost[viewer] += state.costs[reached] - state.costs[left]
        for neuron in range(NEURONS):
            change = state.weights[reached, neuron] - state.weights[left, neuron]
            state.sums[viewer, neuron] += change


@lean_kernel
def need_after(state: State, viewer: int, move: int, has_turn: bool) -> int:
    """What `viewer` would need after a move of the seat to move. For a pass, what it needs now."""
    start, end = ends(move)
    left = input_of(state, viewer, state.seat, start)
    reached = input_of(state, viewer, state.seat, end)
    head = 1 if has_turn else 0
    total = np.int32(0)
    for neuron in range(NEURONS):
        # The casts keep the loop in 16-bit vector instructions.
        change = state.weights[reached, neuron] - state.weights[left, neuron]
        level = min(max(np.int16(state.sums[viewer, neuron] + change), _FLOOR), _CEILING)
        weighted = np.int16(level * state.outputs[head, neuron])
        total = np.int32(total + np.int32(weighted) * np.int32(level))
    cost = state.cost[viewer] + state.costs[reached] - state.costs[left] + state.base_costs[head]
    return int((cost + total) * ONE_MOVE >> _COST_BITS)
