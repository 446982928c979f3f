"""The checkers engine, as the bots and the coach use it."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from time import perf_counter
from typing import cast

from pondside._engines.checkers.board import board_of
from pondside._engines.checkers.moves import MAX_PLY, count_leaves, new_move_stack
from pondside._engines.checkers.thought import Thought
from pondside._engines.engine import Analysis, Budget
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.game import Game
from pondside._rules.move import Move
from pondside._rules.position import Position

NODES_A_SECOND = 5_000_000

_SLICE_NODES = 150_000
_LEAST_SLICE_NODES = 2_000
_OPENING_MOVES = 6
_OPENING_WHIM = 8


def perft(position: Position, depth: int) -> int:
    if not 0 <= depth <= MAX_PLY:
        raise ValueError(f"The depth must be from 0 to {MAX_PLY}.")
    board = board_of(cast("CheckersPosition", position).squares, position.seat)
    return count_leaves(new_move_stack(), 0, board, depth) if depth else 1


def easy(game: Game, random: Random) -> Move:
    if random.random() < 0.7:
        return random.choice(game.legal_moves)
    return Thought(game, 0, random, whim=100).analysis().move


def medium(game: Game, random: Random) -> Move:
    thought = Thought(game, 2_000, random, whim=40)
    thought.advance(2_000, max_depth=2)
    return thought.analysis().move


def hard(game: Game, random: Random) -> Move:
    thought = Thought(game, 20_000, random, whim=8)
    thought.advance(20_000)
    return thought.analysis().move


def search(
    game: Game, budget: Budget, random: Random | None = None, among: Sequence[Move] = ()
) -> Iterator[Analysis]:
    started = perf_counter()
    nodes = inf if budget.nodes is None else budget.nodes
    seconds = inf if budget.seconds is None else budget.seconds
    in_opening = len(game.moves) < _OPENING_MOVES and game.start == CheckersPosition.opening()
    expected = int(min(nodes, seconds * NODES_A_SECOND, 60 * NODES_A_SECOND))
    thought = Thought(game, expected, random, _OPENING_WHIM if in_opening else 0, among)
    speed: float = NODES_A_SECOND
    while True:
        # Half of the time left, so that a slice at half the speed still ends in time.
        affordable = max((started + seconds - perf_counter()) * speed / 2, _LEAST_SLICE_NODES)
        slice_nodes = int(min(_SLICE_NODES, nodes - thought.nodes, affordable))
        slice_started = perf_counter()
        finished = thought.advance(slice_nodes)
        speed = slice_nodes / max(perf_counter() - slice_started, 1e-6)
        yield thought.analysis()
        if finished or thought.nodes >= nodes or perf_counter() - started >= seconds:
            return
