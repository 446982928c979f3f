"""The checkers engine, as the bots and the coach use it."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from typing import cast

from pondside._engines.checkers.board import board_of
from pondside._engines.checkers.moves import MAX_PLY, count_leaves, new_move_stack
from pondside._engines.checkers.scores import MAN
from pondside._engines.checkers.thought import Thought
from pondside._engines.engine import SLICE_SECONDS, Analysis, Budget
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.game import Game
from pondside._rules.move import Move
from pondside._rules.position import Position

NODES_A_SECOND = 5_000_000

_SLICE_NODES = 150_000
_LEAST_SLICE_NODES = 5_000
_CAUTIOUS_SPEED = NODES_A_SECOND / 3  # until a slice has been timed
_OPENING_WHIMS = (20, 12, 6, 6, 6, 6)  # for the first moves of a game, where most are sound

_EASY_CARE = 0.25
_MEDIUM_WHIM = 20
_HARD_WHIM = 10
_HARD_NODES = 2_000
_FINISHING_NODES = 30_000
_WINNING = MAN * 3 // 4


def perft(position: Position, depth: int) -> int:
    if not 0 <= depth <= MAX_PLY:
        raise ValueError(f"The depth must be from 0 to {MAX_PLY}.")
    board = board_of(cast("CheckersPosition", position).squares, position.seat)
    return count_leaves(new_move_stack(), 0, board, depth) if depth else 1


def easy(game: Game, random: Random) -> Move:
    """Mostly any move at all. Now and then, one that does not give a piece straight away."""
    if random.random() >= _EASY_CARE:
        return random.choice(game.legal_moves)
    return Thought(game, 0, random, whim=MAN, endgames=False).analysis().move


def medium(game: Game, random: Random) -> Move:
    """Its move, the reply, and the captures that follow: enough for a two-for-one."""
    thought = Thought(game, 0, random, _MEDIUM_WHIM, endgames=False)
    thought.advance(_SLICE_NODES, max_depth=2)
    return thought.analysis().move


def hard(game: Game, random: Random) -> Move:
    """A short search, and a longer one to finish off a game that is won."""
    analysis = _quick_search(game, _HARD_NODES, random, _HARD_WHIM)
    if analysis.score >= _WINNING:
        analysis = _quick_search(game, _FINISHING_NODES, random, whim=0)
    return analysis.move


def _quick_search(game: Game, nodes: int, random: Random, whim: int) -> Analysis:
    thought = Thought(game, nodes, random, whim)
    thought.advance(nodes)
    return thought.analysis()


def search(
    game: Game, budget: Budget, random: Random | None = None, among: Sequence[Move] = ()
) -> Iterator[Analysis]:
    started = budget.clock()
    nodes = inf if budget.nodes is None else budget.nodes
    seconds = inf if budget.seconds is None else budget.seconds
    in_opening = len(game.moves) < len(_OPENING_WHIMS) and game.start.is_opening
    whim = _OPENING_WHIMS[len(game.moves)] if in_opening else 0
    expected = int(min(nodes, seconds * NODES_A_SECOND, 60 * NODES_A_SECOND))
    thought = Thought(game, expected, random, whim, among)
    speed = _CAUTIOUS_SPEED
    while True:
        slice_started = budget.clock()
        slice_nodes = int(min(_SLICE_NODES, nodes - thought.nodes))
        if budget.seconds is not None:
            slice_nodes = min(slice_nodes, _affordable(started + seconds - slice_started, speed))
        finished = thought.advance(slice_nodes)
        speed = slice_nodes / max(budget.clock() - slice_started, 1e-6)
        yield thought.analysis()
        if finished or thought.nodes >= nodes or budget.clock() - started >= seconds:
            return


def _affordable(seconds_left: float, speed: float) -> int:
    """Nodes for the next slice, with room to spare in case it goes slower than the last."""
    return max(int(min(seconds_left, SLICE_SECONDS) * speed * 2 / 3), _LEAST_SLICE_NODES)
