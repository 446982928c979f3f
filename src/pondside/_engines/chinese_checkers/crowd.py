"""The search for three, four or six players: best-reply, in the true order of turns.

Rivals are expected to play the move that helps them most, or their longest if that is their habit.
In each round one of them may choose another of its good moves instead, whichever is worst for the
searching seat. All scores are that seat's: its lead over the average rival.
"""

from pondside._engines.chinese_checkers.board import (
    MOVE_BITS,
    MOVE_MASK,
    PASS,
    ends,
    filled_by,
    gain,
    nearest_seat,
    turns_until_stalled,
)
from pondside._engines.chinese_checkers.evaluation import ONE_MOVE, TURN, need_after
from pondside._engines.chinese_checkers.moves import generate
from pondside._engines.chinese_checkers.scores import INFINITY, PROVEN
from pondside._engines.chinese_checkers.state import NOBODY, State
from pondside._engines.chinese_checkers.turns import (
    extend_line,
    pick,
    play,
    ranked,
    take_back,
)
from pondside._engines.kernel import lean_kernel
from pondside._rules.chinese_checkers.board import ROW_LENGTHS

# An ending here rests on guesses about the rivals, so it is worth much but proves nothing.
LIKELY_WIN = 100 * ONE_MOVE

# How many moves are searched, and how far below the first they may rank.
ROOT_WIDTH = 12
_MY_WIDTH = 3  # and one more for each round of depth
_REPLIES = 2
_MARGIN, _MY_MARGIN_A_ROUND = 40, 20

# A greedy rival's moves rank by their gain, then from the back. Only ties are within the margin.
_A_STEP_BEHIND = _MARGIN + 1
_A_STEP_GAINED = len(ROW_LENGTHS) * _A_STEP_BEHIND
_GLANCES_A_NODE = 3  # ranking them costs less than asking the network


@lean_kernel
def crowd_lead(state: State, ply: int, move: int, winner: int) -> int:
    """The searching seat's score after a move, without any search."""
    me, following = state.root_seat, (state.seat + 1) % state.players
    if winner == me:
        return LIKELY_WIN - ply * ONE_MOVE
    rivals = 0
    for seat in range(state.players):
        if seat != me:
            rivals += need_after(state, seat, move, seat == following)
    state.nodes += state.players
    lead = int(rivals // (state.players - 1)) - need_after(state, me, move, me == following) - TURN
    return lead if winner == NOBODY else lead - LIKELY_WIN + ply * ONE_MOVE


@lean_kernel
def _rank_moves(state: State, ply: int) -> int:
    """Rank the moves as the seat to move would, whoever else they help or hinder."""
    count = generate(state, ply)
    for index in range(count):
        move = state.moves[ply, index]
        winner = filled_by(state, move)
        if winner != NOBODY:
            rank = PROVEN if winner == state.seat else -PROVEN
        elif gain(state, move) < state.least_gain:
            rank = -LIKELY_WIN
        elif state.is_greedy[state.seat]:
            behind = state.steps[state.seat, ends(move)[0]]
            rank = gain(state, move) * _A_STEP_GAINED + behind * _A_STEP_BEHIND
            state.nodes += index % _GLANCES_A_NODE == 0
        else:
            rank = -need_after(state, state.seat, move, False)
            state.nodes += 1
        state.moves[ply, index] = ranked(rank, move)
    return count


@lean_kernel
def crowd(state: State, ply: int, depth: int, alpha: int, beta: int, may_differ: bool) -> int:
    """The score, with `depth` more moves of the searching seat. It is void once nodes run out."""
    state.line_ends[ply] = ply
    if turns_until_stalled(state) <= 0:
        return crowd_lead(state, ply, PASS, nearest_seat(state))
    is_mine = state.seat == state.root_seat
    count = _rank_moves(state, ply)
    if is_mine:
        width, margin = _MY_WIDTH + depth, _MARGIN + _MY_MARGIN_A_ROUND * depth
    else:
        width, margin = _REPLIES if may_differ else 1, _MARGIN
    best = -INFINITY if is_mine else INFINITY
    for index in range(min(count, width)):
        choice = pick(state, ply, index, count)
        move = choice & MOVE_MASK
        if choice >> MOVE_BITS < (state.moves[ply, 0] >> MOVE_BITS) - margin:
            break
        winner = filled_by(state, move)
        if winner != NOBODY or (is_mine and depth == 1):
            state.line_ends[ply + 1] = ply + 1
            score = crowd_lead(state, ply, move, winner)
        else:
            play(state, ply, move)
            may_still = is_mine or (may_differ and index == 0)
            score = crowd(state, ply + 1, depth - is_mine, alpha, beta, may_still)
            take_back(state, ply, move)
            if state.nodes >= state.node_limit:
                return 0
        if score > best if is_mine else score < best:
            best = score
            extend_line(state, ply, move)
            alpha, beta = (max(alpha, best), beta) if is_mine else (alpha, min(beta, best))
            if alpha >= beta:
                break
    return best
