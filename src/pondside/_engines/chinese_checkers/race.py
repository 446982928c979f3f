"""The race home once the armies have passed: a beam search, steered by the network."""

from collections.abc import Generator
from typing import Annotated

import numba
import numpy as np
from numpy.typing import NDArray

from pondside._engines.chinese_checkers.board import (
    KEYS,
    MOVE_BITS,
    MOVE_MASK,
    PASS,
    ends,
    filled_by,
    gain,
)
from pondside._engines.chinese_checkers.evaluation import need_after
from pondside._engines.chinese_checkers.loading import view_from
from pondside._engines.chinese_checkers.moves import generate
from pondside._engines.chinese_checkers.state import MOST_MOVES, NOBODY, State
from pondside._engines.chinese_checkers.turns import shift
from pondside._engines.kernel import lean_kernel
from pondside._rules.chinese_checkers.board import PLACES
from pondside._rules.chinese_checkers.position import StarPosition

_Rows = Annotated[NDArray[np.int64], numba.int64[:, ::1]]

_KEY_BITS = 40
_FINISHED = -(1 << 62)
_MOVES_A_LINE = 48  # room for this many on average
_DUPLICATES = 3  # about how many lines lead to each position


def armies_have_passed(position: StarPosition) -> bool:
    """Whether the seat to move has left every rival's marble behind, or in its own target."""
    view = view_from(position.lane(position.seat))
    own = position.marbles[position.seat - 1]
    last_row = max(PLACES[view[hole]][0] for hole in own)
    for seat, marbles in enumerate(position.marbles, 1):
        target = position.lane(seat).target
        if seat != position.seat and (
            not target.isdisjoint(own)
            or any(PLACES[view[hole]][0] <= last_row for hole in marbles if hole not in target)
        ):
            return False
    return True


@lean_kernel
def _expand(state: State, lines: _Rows, children: _Rows) -> int:
    """Try one more move after each line, and return how many were tried.

    `children` gets a row of ranks, equal for equal positions, and a row of lines with moves.
    """
    seat, total = state.seat, 0
    for line in range(len(lines)):
        for ply in range(lines.shape[1]):
            start, end = ends(lines[line, ply])
            shift(state, start, end)
        for index in range(min(generate(state, 1), children.shape[1] - total)):
            move = state.moves[1, index]
            winner = filled_by(state, move)
            if winner == seat or (
                winner == NOBODY and move != PASS and gain(state, move) >= state.least_gain
            ):
                start, end = ends(move)
                key = (state.key ^ KEYS[seat, start] ^ KEYS[seat, end]) & (1 << _KEY_BITS) - 1
                rank = need_after(state, seat, move, False) << _KEY_BITS | key
                children[0, total] = _FINISHED if winner == seat else rank
                children[1, total] = line << MOVE_BITS | move
                total += 1
        for ply in range(lines.shape[1] - 1, -1, -1):
            start, end = ends(lines[line, ply])
            shift(state, end, start)
    state.nodes += total + lines.size
    return total


def beam(
    state: State, width: int, longest: int, first_moves: list[int] | None = None
) -> Generator[None, None, list[int]]:
    """A finish in at most `longest` moves, or an empty list. It yields after each move.

    Only the `width` most promising positions are kept each time. `first_moves` must not finish.
    """
    lines = np.array([[move] for move in first_moves] if first_moves else [[]], np.int64)
    children = np.empty((2, max(width, len(lines)) * _MOVES_A_LINE + MOST_MOVES), np.int64)
    while len(lines) and lines.shape[1] < longest:
        ranks, ways = children[:, : _expand(state, lines, children)]
        if len(ranks) > (most := width * _DUPLICATES):
            is_good = ranks <= np.partition(ranks, most)[most]
            ranks, ways = ranks[is_good], ways[is_good]
        ranks, firsts = np.unique(ranks, return_index=True)
        ways = ways[firsts[:width]]
        lines = np.column_stack((lines[ways >> MOVE_BITS], ways & MOVE_MASK))
        if len(ranks) and ranks[0] == _FINISHED:
            return [int(move) for move in lines[0]]
        yield
    return []
