"""Principal-variation search, deepened one move at a time, which can stop and go on."""

from pondside._engines.checkers.bits import count_bits
from pondside._engines.checkers.board import Board
from pondside._engines.checkers.endgames import DRAWN, Endgames, index_of
from pondside._engines.checkers.evaluation import evaluate
from pondside._engines.checkers.moves import (
    MAX_MOVES,
    MAX_PLY,
    MoveStack,
    add_moves,
    after,
    count_steps,
    is_quiet,
    jumpers,
    passed,
)
from pondside._engines.checkers.network import Network
from pondside._engines.checkers.ordering import next_move, rank_moves, reward_step
from pondside._engines.checkers.scores import DRAW, INFINITE, PROVEN, SURE, WIN
from pondside._engines.checkers.state import ROOT, State
from pondside._engines.checkers.transpositions import (
    AT_LEAST,
    AT_MOST,
    NO_MOVE,
    Table,
    key_of,
    recall,
    remember,
)
from pondside._engines.kernel import inline_kernel, lean_kernel
from pondside._rules.checkers.referee import QUIET_MOVES_TO_DRAW

MAX_DEPTH = 80

Tools = tuple[State, MoveStack, Table, Network, Endgames]


@lean_kernel
def record_position(state: State, ply: int, board: Board) -> None:
    """Put a position of the game on the line: the root at ply 0, and its history before."""
    state.keys[ROOT + ply] = key_of(board)


@inline_kernel
def _is_drawn(state: State, ply: int) -> bool:
    """By either rule. A position that comes back within the search could come back again."""
    times = 1
    for earlier in range(ply - 4, ply - state.quiet[ply] - 1, -2):
        if state.keys[ROOT + earlier] == state.keys[ROOT + ply]:
            times += 1
            if earlier >= 0 or times == 3:
                return True
    return bool(state.quiet[ply] >= QUIET_MOVES_TO_DRAW)


@inline_kernel
def _look_up(endgames: Endgames, board: Board, ply: int, quiet: int) -> int:
    """The tables' score. Their win is not proven if the forty moves might run out first."""
    entry = int(endgames.entries[index_of(board)])
    if entry == DRAWN:
        return DRAW
    moves = entry - 1
    in_time = quiet == 0 or quiet + moves <= QUIET_MOVES_TO_DRAW
    score = WIN - ply - moves if in_time else SURE + 256 - moves
    return score if moves % 2 else -score


@inline_kernel
def _play(state: State, board: Board, ply: int, move: int) -> Board:
    child = after(board, move)
    state.quiet[ply + 1] = state.quiet[ply] + 1 if is_quiet(board, move) else 0
    state.keys[ROOT + ply + 1] = key_of(child)
    return child


@inline_kernel
def _extend_line(state: State, ply: int, move: int) -> None:
    length = 0
    while move:
        state.lines[ply, length] = move
        move = state.lines[ply + 1, length]
        length += 1
    state.lines[ply, length] = 0


@lean_kernel
def _negamax(tools: Tools, board: Board, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The position's score. It means nothing once the node limit has been passed."""
    state, stack, table, network, endgames = tools
    state.nodes += 1
    on_line = beta - alpha > 1
    if on_line:
        state.lines[ply, 0] = 0
    must_jump = jumpers(board) != 0
    if not must_jump and not count_steps(board):
        return ply - WIN
    if _is_drawn(state, ply):
        return DRAW
    if count_bits(board[0] | board[1]) <= state.endgame_pieces:
        score = _look_up(endgames, board, ply, state.quiet[ply])
        # The best line is searched on, because the tables know nothing of the game's history.
        if depth <= 0 or not (on_line or SURE < abs(score) < PROVEN):
            return score
    if ply >= MAX_PLY - 2:
        return evaluate(state, network, board)
    if depth <= 0 and not must_jump and (depth < 0 or not jumpers(passed(board))):
        return evaluate(state, network, board)

    key, best_index = state.keys[ROOT + ply], NO_MOVE
    if depth > 0:
        best_index, bound, known_depth, score = recall(table, key, ply)
        if (
            not on_line
            and known_depth >= depth
            and bound & (AT_LEAST if score >= beta else AT_MOST)
        ):
            return score
        if state.selective and not on_line and depth >= 3 and abs(beta) < PROVEN:
            bar = beta + 20 + 5 * depth
            score = _negamax(tools, board, ply, depth * 2 // 5, bar - 1, bar)
            if score >= bar:
                return score if score >= PROVEN else score - (bar - beta)

    start = ply * MAX_MOVES
    end = add_moves(stack, start, board)
    rank_moves(state, stack, board, start, end, best_index)
    onward = depth if must_jump and end - start == 1 else depth - 1
    best, bound = -INFINITE, AT_MOST
    for tried in range(end - start):
        index = next_move(state, start, end)
        move = stack.moves[start + index]
        child = _play(state, board, ply, move)
        reduction = 0
        if state.selective and depth >= 3 and tried >= 2 and not must_jump:
            reduction = 1 + (tried >= 5 and not on_line)
        score = alpha + 1
        if reduction:
            score = -_negamax(tools, child, ply + 1, onward - reduction, -alpha - 1, -alpha)
        if score > alpha and (tried or not on_line):
            score = -_negamax(tools, child, ply + 1, onward, -alpha - 1, -alpha)
        if score > alpha and on_line:
            score = -_negamax(tools, child, ply + 1, onward, -beta, -alpha)
        if state.nodes > state.node_limit:
            return DRAW
        best = max(best, score)
        if score > alpha:
            alpha, best_index, bound = score, index, AT_LEAST | AT_MOST
            if on_line:
                _extend_line(state, ply, move)
            if score >= beta:
                bound = AT_LEAST
                break
    if depth > 0:
        if bound != AT_MOST and not must_jump:
            reward_step(state, stack, board, start, end, best_index, depth)
        remember(table, key, ply, (best_index, bound, depth, best))
    return best


@inline_kernel
def _promote(state: State, index: int) -> None:
    for at in range(index, 0, -1):
        moves, bonuses = state.root_moves, state.root_bonuses
        moves[at - 1], moves[at] = moves[at], moves[at - 1]
        bonuses[at - 1], bonuses[at] = bonuses[at], bonuses[at - 1]


@lean_kernel
def deepen(tools: Tools, board: Board, max_depth: int) -> bool:
    """Search on until the node limit, and say whether there is nothing more to find.

    A stopped search takes up the same first move again, and the table leads it back to its place.
    """
    state = tools[0]
    while state.depth < max_depth:
        while state.root_index < state.root_count:
            index = state.root_index
            move = state.root_moves[index]
            child = _play(state, board, 0, move)
            alpha = state.score if index else -INFINITE
            if abs(alpha) < PROVEN:
                alpha += state.root_bonuses[0] - state.root_bonuses[index]
            score = alpha + 1
            if index:
                score = -_negamax(tools, child, 1, state.depth, -alpha - 1, -alpha)
            if score > alpha:
                score = -_negamax(tools, child, 1, state.depth, -INFINITE, -alpha)
            if state.nodes > state.node_limit:
                return False
            if score > alpha:
                state.score = score
                _extend_line(state, 0, move)
                _promote(state, index)
            state.root_index += 1
        state.root_index = 0
        state.depth += 1
        if state.depth > WIN - abs(state.score):
            break
    return True
