"""The search for two players: principal-variation alpha-beta.

Every move is ranked by the network, and those that rank low are searched less deeply, or not at
all. Nothing is left out while all the moves so far lose, so a proven score is exact.
"""

from math import log

import numpy as np

from pondside._engines.chinese_checkers.board import (
    MOVE_BITS,
    MOVE_MASK,
    filled_by,
    gain,
    nearest_seat,
    turns_until_stalled,
)
from pondside._engines.chinese_checkers.evaluation import TURN, need_after
from pondside._engines.chinese_checkers.moves import generate
from pondside._engines.chinese_checkers.scores import INFINITY, PROVEN, WIN
from pondside._engines.chinese_checkers.state import MOST_MOVES, MOST_PLIES, NOBODY, State
from pondside._engines.chinese_checkers.table import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    Table,
    recall,
    remember,
)
from pondside._engines.chinese_checkers.turns import (
    extend_line,
    key_of,
    pick,
    play,
    ranked,
    take_back,
)
from pondside._engines.kernel import inline_kernel, lean_kernel

_BACKWARD = -PROVEN  # the rank of a backward move
_REMEMBERED = PROVEN  # and of the table's move

# Each of these is a fixed part, and a part for each ply of depth.
_WIDTH = 2, 2  # how many moves are searched
_HOPELESS = 5, 12  # a move that ranks this far below alpha is not searched
_PLENTY = 20, 20  # nor is a position whose best move ranks this far above beta

# How many plies less a move is searched, by the depth and its place in the ranking.
REDUCTIONS = np.array(
    [
        [int(0.65 * log(max(depth, 1)) * log(index + 1)) for index in range(MOST_MOVES)]
        for depth in range(MOST_PLIES)
    ],
    np.int8,
)


@lean_kernel
def lead_after(state: State, ply: int, move: int) -> int:
    """The score of a move without any search."""
    state.nodes += 1
    seat, winner = state.seat, filled_by(state, move)
    if winner != NOBODY:
        return WIN - ply - 1 if winner == seat else ply + 1 - WIN
    return need_after(state, 1 - seat, move, True) - need_after(state, seat, move, False) - TURN


@lean_kernel
def _last_ply(state: State, ply: int, beta: int) -> int:
    """The best score without search, or the first that reaches `beta`."""
    count, best = generate(state, ply), -INFINITY
    for index in range(count):
        move = state.moves[ply, index]
        if move == state.killers[ply]:
            state.moves[ply, index] = state.moves[ply, 0]
            state.moves[ply, 0] = move
    state.line_ends[ply] = ply + 1
    for index in range(count):
        move = state.moves[ply, index]
        if best < -PROVEN or gain(state, move) >= state.least_gain:
            score = lead_after(state, ply, move)
            if score > best:
                best = score
                state.lines[ply, ply] = move
                if score >= beta:
                    state.killers[ply] = move
                    break
    return best


@lean_kernel
def _rank_moves(state: State, ply: int, first: int) -> int:
    count = generate(state, ply)
    for index in range(count):
        move = state.moves[ply, index]
        rank = _BACKWARD
        if gain(state, move) >= state.least_gain or filled_by(state, move) != NOBODY:
            rank = lead_after(state, ply, move)
        if move == first and abs(rank) <= PROVEN:
            rank = _REMEMBERED
        state.moves[ply, index] = ranked(rank, move)
    return count


@inline_kernel
def _seen_from(score: int, plies: int) -> int:
    """A proven score counts turns from the root, but in the table from its own position."""
    if abs(score) <= PROVEN:
        return score
    return score + plies if score > 0 else score - plies


@inline_kernel
def _at(margin: tuple[int, int], depth: int) -> int:
    return margin[0] + margin[1] * depth


@lean_kernel
def duel(state: State, table: Table, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The score for the seat to move, whose `depth` is 1 or more. It is void once nodes run out."""
    state.line_ends[ply] = ply
    countdown = turns_until_stalled(state)
    if countdown <= 0:
        return WIN - ply if nearest_seat(state) == state.seat else ply - WIN
    if depth <= 1 and countdown > 1:
        return _last_ply(state, ply, beta)

    key, is_scout = key_of(state), beta == alpha + 1
    best_move, bound, known_depth, score = recall(table, key)
    score = _seen_from(score, -ply)
    settled = (bound & AT_LEAST and score >= beta) or (bound & AT_MOST and score <= alpha)
    if is_scout and known_depth >= depth and settled:
        return score

    count, best, bound = _rank_moves(state, ply, best_move), -INFINITY, AT_MOST
    trusts_ranks = countdown > depth and abs(alpha) <= PROVEN
    for index in range(count):
        choice = pick(state, ply, index, count)
        score, move = choice >> MOVE_BITS, choice & MOVE_MASK
        state.line_ends[ply + 1] = ply + 1
        if abs(score) <= PROVEN:
            is_late = score == _BACKWARD or index >= _at(_WIDTH, depth)
            is_hopeless = trusts_ranks and score + _at(_HOPELESS, depth) <= alpha
            if best >= -PROVEN and (is_late or is_hopeless):
                break
            if is_scout and trusts_ranks and _REMEMBERED > score >= beta + _at(_PLENTY, depth):
                return beta
            play(state, ply, move)
            full = depth - 1
            reduced = max(full - REDUCTIONS[depth, index], 1)
            score = alpha + 1
            if index > 0 and (reduced < full or not is_scout):
                score = -duel(state, table, ply + 1, reduced, -alpha - 1, -alpha)
            if score > alpha:
                score = -duel(state, table, ply + 1, full, -beta, -alpha)
            take_back(state, ply, move)
            if state.nodes >= state.node_limit:
                return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, EXACT
            extend_line(state, ply, move)
            if score >= beta:
                bound = AT_LEAST
                break
    remember(table, key, best_move, bound, depth, _seen_from(best, ply))
    return best
