"""A Chinese Checkers move that wants explaining, with the facts that its reasons share."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import cast

from pondside._coach.chinese_checkers.rows import gain, rows_of, turn_of
from pondside._coach.reason import Cell, said
from pondside._engines.engine import Analysis
from pondside._rules.chinese_checkers.board import JUMPS, NAMES
from pondside._rules.chinese_checkers.position import StarPosition, holes_of
from pondside._rules.game import Game
from pondside._rules.move import Move


class Study:
    def __init__(self, game: Game, analysis: Analysis) -> None:
        self.game, self.analysis, self.move = game, analysis, analysis.move
        self.before = cast("StarPosition", game.position)
        self.after = self.before.after(self.move)
        self.again = turn_of(self.after, game.seat)  # next turn, if the rivals stood still
        self.seat = game.seat
        self.lane = self.before.lane(self.seat)
        self.rows = rows_of(self.lane)
        self.start, *_, self.end = holes_of(self.move)
        self.gain = gain(self.before, self.move)
        self.rivals = [seat for seat in range(1, game.players + 1) if seat != self.seat]
        self.rival = rival_of(game)

    def with_replies(self, plan: Sequence[Move]) -> tuple[Move, ...]:
        """The seat's next moves, with each rival playing its longest move that allows them."""
        line: list[Move] = []
        position = self.after
        for index, planned in enumerate(plan):
            needed = {hole for move in plan[index:] for hole in _holes_used(move)}
            while position.seat != self.seat:
                aside = [m for m in position.moves if needed.isdisjoint(ends_of(m))]
                if not aside:
                    return tuple(line)
                line.append(max(aside, key=partial(gain, position)))
                position = position.after(line[-1])
            line.append(planned)
            position = position.after(planned)
        return tuple(line)


def rival_of(game: Game) -> str:
    return "your rival" if game.players == 2 else "a rival"


def ends_of(move: Move) -> tuple[int, ...]:
    path = holes_of(move)
    return path[:1] + path[-1:]


def jumped_by(move: Move) -> tuple[int, ...]:
    hops = pairwise(holes_of(move))
    return tuple(over for here, there in hops for over, far in JUMPS[here] if far == there)


def _holes_used(move: Move) -> tuple[int, ...]:
    return (*holes_of(move), *jumped_by(move))


def keys(*holes: int) -> tuple[Cell, ...]:
    return tuple(Cell("key", NAMES[hole]) for hole in holes)


def from_to(move: Move) -> str:
    return f"from {said(move)}"
