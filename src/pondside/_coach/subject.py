"""What the coach must know of each game."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from pondside._coach.reason import Reason
from pondside._engines.engine import Analysis
from pondside._rules.game import Game
from pondside._rules.position import Position


class PuzzleKind(NamedTuple):
    title: str
    task: Callable[[int], str]  # from the puzzle's goal
    miss: str
    praise: str


class Subject(Protocol):
    """Each game's `subject` module."""

    BIGGEST_LEAD: int  # a higher score, short of a proven win, makes a win no likelier
    PUZZLE_KINDS: Mapping[str, PuzzleKind]

    def seat_name(self, seat: int) -> str: ...

    def lateness(self, position: Position) -> float:
        """How far the game has gone: 0 at the start, and near 1 at the end."""

    def moves_to_go(self, position: Position) -> tuple[float, ...]:
        """For a race of more than two: about how many more moves each seat needs."""

    def reasons(self, game: Game, analysis: Analysis) -> Iterator[Reason | None]:
        """Tries one idea after another on the analysis's move. The first that holds is the best.

        A None stands for an idea that did not, so that the caller can pause between them.
        """

    def harm(self, game: Game, played: Analysis, best: Analysis) -> str | None:
        """What plainly goes wrong after the move played, and would not after the best one."""


def package_of(game: str) -> str:
    return f"pondside._coach.{game.replace('-', '_')}"


@cache
def subject_for(game: str) -> Subject:
    return cast("Subject", import_module(f"{package_of(game)}.subject"))
