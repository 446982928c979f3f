"""A checkers move that wants explaining, with the facts that its reasons share."""

from collections import deque
from collections.abc import Sequence
from functools import cached_property
from typing import cast

from pondside._coach.checkers.skirmish import Skirmish, attack
from pondside._coach.reason import Arrow, Cell, Reason, all_of
from pondside._engines.checkers import engine
from pondside._engines.engine import Analysis, Budget
from pondside._rules.checkers.board import COLOURS, OWNER, other
from pondside._rules.checkers.position import CheckersPosition, captured_by, squares_of
from pondside._rules.game import Game
from pondside._rules.move import Move

_GLANCE = Budget(nodes=40_000)
_MOST_ARROWS = 2  # besides the move's own; more would hide the board


class Study:
    def __init__(self, game: Game, analysis: Analysis) -> None:
        self.game, self.analysis, self.move = game, analysis, analysis.move
        self.before = cast("CheckersPosition", game.position)
        self.after = self.before.after(self.move)
        self.seat, self.rival = game.seat, COLOURS[other(game.seat)]
        self.start, *_, self.end = squares_of(self.move)
        self.is_king = self.before.at(self.start).isupper()
        self.others = [move for move in self.before.moves if move != self.move]
        scores = self.before.scores
        self.lead = scores[self.seat - 1] - scores[other(self.seat) - 1]

    @cached_property
    def danger(self) -> Skirmish:
        """The most that the rival can force after the move."""
        return attack(self.after)

    @property
    def is_safe(self) -> bool:
        return self.danger.gain <= 0

    @property
    def rivals(self) -> list[int]:
        """The squares of the rival's pieces, after the move."""
        pieces = enumerate(self.after.squares, 1)
        return [square for square, piece in pieces if OWNER.get(piece) == other(self.seat)]

    def best_among(self, moves: Sequence[Move]) -> Analysis:
        return deque(engine.search(self.game, _GLANCE, among=moves), maxlen=1)[0]

    def showing(self, kind: str, text: str, line: Sequence[Move]) -> Reason:
        """A reason that draws the beginning of `line`, and marks what its first side takes."""
        then = tuple(line[1:])
        arrows = tuple(
            Arrow("next" if index % 2 else "reply", move.path)
            for index, move in enumerate(then[:_MOST_ARROWS])
        )
        return Reason(kind, text, then, arrows, marks_taken(line[: _MOST_ARROWS + 1 : 2]))


def marks_taken(moves: Sequence[Move]) -> tuple[Cell, ...]:
    return tuple(Cell("take", str(square)) for move in moves for square in captured_by(move))


def keys(*squares: int) -> tuple[Cell, ...]:
    return tuple(Cell("key", str(square)) for square in squares)


def pieces_on(squares: Sequence[int]) -> str:
    """`piece on 18`, `pieces on 18 and 26`."""
    return f"{'piece' if len(squares) == 1 else 'pieces'} on {all_of(tuple(squares))}"
