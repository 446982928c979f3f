"""What the coach must know of each game."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from pondside._coach.reason import Reason
from pondside._engines.engine import Analysis
from pondside._rules.game import Game
from pondside._rules.move import Move


class Subject(Protocol):
    """Each game's `subject` module."""

    def seat_name(self, seat: int) -> str: ...

    def reasons(self, game: Game, analysis: Analysis) -> Iterator[Reason | None]:
        """Tries one idea after another on the analysis's move. The first that holds is the best.

        A None stands for an idea that did not, so that the caller can pause between them.
        """

    def harm(self, game: Game, move: Move) -> str | None:
        """What plainly goes wrong after a poor move, if anything does."""


@cache
def subject_for(game: str) -> Subject:
    return cast("Subject", import_module(f"pondside._coach.{game.replace('-', '_')}.subject"))
