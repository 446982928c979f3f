"""Which move to try first: the remembered best, then the biggest capture or the proven step."""

from pondside._engines.checkers.bits import count_bits, lowest_bit
from pondside._engines.checkers.board import RIGHT, Board
from pondside._engines.checkers.moves import MAX_MOVES, MoveStack
from pondside._engines.checkers.state import HISTORY_SLOTS, State
from pondside._engines.kernel import inline_kernel

_HISTORY_RANGE = 1 << 14
_FIRST = 4 * _HISTORY_RANGE
_TRIED = -1


@inline_kernel
def _history_slot(board: Board, step: int) -> int:
    """One for each square, direction, kind of piece and side."""
    own, _, kings, seat = board
    upper = lowest_bit(step)
    way = 2 * (step >> upper >> RIGHT & 1) + (own >> upper & 1)
    return (upper * 16 + way * 4 + 2 * (step & kings != 0) + (seat & 1)) & (HISTORY_SLOTS - 1)


@inline_kernel
def rank_moves(
    state: State, stack: MoveStack, board: Board, start: int, end: int, best: int
) -> None:
    _, foe, kings, _ = board
    for index in range(end - start):
        move = stack.moves[start + index]
        if index == best:
            rank = _FIRST
        elif move & foe:
            rank = 2 * count_bits(move & foe) + count_bits(move & foe & kings)
        else:
            rank = _HISTORY_RANGE + state.history[_history_slot(board, move)]
        state.ranks[start + index] = rank * MAX_MOVES + index


@inline_kernel
def next_move(state: State, start: int, end: int) -> int:
    """The index in its list of the best move that has not been tried."""
    best, at = _TRIED, start
    while at < end:
        best = max(best, state.ranks[at])
        at += 1
    index = best & (MAX_MOVES - 1)
    state.ranks[start + index] = _TRIED
    return index


@inline_kernel
def reward_step(
    state: State, stack: MoveStack, board: Board, start: int, end: int, best: int, depth: int
) -> None:
    """Move the best step up the order, and those that were tried before it down."""
    change = min(64 * depth * depth, _HISTORY_RANGE // 8)
    for at in range(start, end):
        if state.ranks[at] == _TRIED:
            slot = _history_slot(board, stack.moves[at])
            goal = _HISTORY_RANGE if at == start + best else -_HISTORY_RANGE
            state.history[slot] += (goal - state.history[slot]) * change // _HISTORY_RANGE
