"""The top of both searches, which deepens a ply or a round at a time, and can stop and go on."""

from pondside._engines.chinese_checkers.board import MOVE_BITS, MOVE_MASK, filled_by
from pondside._engines.chinese_checkers.crowd import LIKELY_WIN, ROOT_WIDTH, crowd, crowd_lead
from pondside._engines.chinese_checkers.duel import REDUCTIONS, duel, lead_after
from pondside._engines.chinese_checkers.scores import INFINITY, PROVEN, WIN
from pondside._engines.chinese_checkers.state import NOBODY, State
from pondside._engines.chinese_checkers.table import Table
from pondside._engines.chinese_checkers.turns import extend_line, pick, play, ranked, take_back
from pondside._engines.kernel import inline_kernel, lean_kernel

_WHIM_PRIME = 65_537


@inline_kernel
def _whim(state: State, move: int) -> int:
    return int(state.whim * move % _WHIM_PRIME % (state.most_whim + 1))


@lean_kernel
def _score(state: State, table: Table, move: int, depth: int, alpha: int, beta: int) -> int:
    state.line_ends[1] = 1
    winner = filled_by(state, move)
    if winner != NOBODY:
        return WIN - 1 if winner == state.seat else 1 - WIN
    is_duel = state.players == 2
    if depth == 1:
        return lead_after(state, 0, move) if is_duel else crowd_lead(state, 0, move, NOBODY)
    play(state, 0, move)
    if is_duel:
        score = -duel(state, table, 1, depth - 1, -beta, -alpha)
    else:
        score = crowd(state, 1, depth - 1, alpha, beta, True)
    take_back(state, 0, move)
    return score


@lean_kernel
def begin(state: State, table: Table, count: int) -> None:
    """Search the first `count` moves of `state.moves[0]` to depth 1, and put them in order."""
    state.root_seat, state.root_count, state.root_index, state.depth = state.seat, count, 0, 1
    for index in range(count):
        move = state.moves[0, index] & MOVE_MASK
        score = _score(state, table, move, 1, -INFINITY, INFINITY)
        state.moves[0, index] = ranked(score + _whim(state, move), move)
    for index in range(count):
        pick(state, 0, index, count)
    best = state.moves[0, 0] & MOVE_MASK
    extend_line(state, 0, best)
    state.score = (state.moves[0, 0] >> MOVE_BITS) - _whim(state, best)


@lean_kernel
def deepen(state: State, table: Table) -> None:
    """Work on the next depth, until it is done or `state.node_limit` is reached.

    A later call goes on with the same move, and the table soon brings it back to where it was.
    """
    depth = state.depth + 1
    while state.root_index < state.root_count:
        index = state.root_index
        move, alpha = state.moves[0, index] & MOVE_MASK, -INFINITY
        score = INFINITY
        if index > 0:
            alpha, reduced = state.score, depth
            if abs(alpha) <= PROVEN:
                alpha += _whim(state, state.lines[0, 0]) - _whim(state, move)
            if state.players == 2 and alpha >= -PROVEN:
                reduced = max(depth - REDUCTIONS[depth, index], 2)
            elif state.players > 2 and index >= ROOT_WIDTH and alpha > -LIKELY_WIN // 2:
                break
            score = _score(state, table, move, reduced, alpha, alpha + 1)
        if score > alpha and state.nodes < state.node_limit:
            score = _score(state, table, move, depth, alpha, INFINITY)
        if state.nodes >= state.node_limit:
            return
        if score > alpha:
            state.score = score
            extend_line(state, 0, move)
            for later in range(index, 0, -1):
                state.moves[0, later] = state.moves[0, later - 1]
            state.moves[0, 0] = move
        state.root_index += 1
    state.root_index, state.depth = 0, depth
