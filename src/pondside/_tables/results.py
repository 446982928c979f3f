"""What a game adds to each player's record, and the level that a record makes."""

from dataclasses import dataclass
from math import isqrt
from typing import Literal

from pondside._tables.table import ABANDONED, Table

Verdict = Literal["win", "loss", "draw"]

POINTS_AGAINST_BOTS = {"easy": 1, "medium": 2, "hard": 4, "master": 8}
POINTS_AGAINST_PEOPLE = 3


@dataclass(frozen=True)
class Result:
    player: str
    verdict: Verdict | None  # None for a game that does not count
    points: int = 0


@dataclass(frozen=True, slots=True)
class Record:
    wins: int = 0
    losses: int = 0
    draws: int = 0
    points: int = 0

    @property
    def level(self) -> int:
        """Leaving level n takes n more points, so level n begins at n(n - 1)/2."""
        return (1 + isqrt(1 + 8 * self.points)) // 2

    @property
    def points_in_level(self) -> int:
        return self.points - self.level * (self.level - 1) // 2


def is_finished(table: Table) -> bool:
    """Whether the table's game was played to an end, and is kept."""
    return table.game.outcome not in (None, ABANDONED)


def counts_for(table: Table, player: str | None) -> bool:
    """Not among friends on one device, and not from a set-up position."""
    return len(table.seats.held_by(player)) == 1 and table.game.start.is_opening


def results_of(table: Table) -> list[Result]:
    """Everyone's once the game is finished; before that, those of players who resigned."""
    finished = is_finished(table)
    players = {
        seat.player.id for seat in table.seats if seat.player and (finished or seat.resigned)
    }
    return [_result(table, player) for player in sorted(players)]


def _result(table: Table, player: str) -> Result:
    if not counts_for(table, player):
        return Result(player, None)
    (number,) = table.seats.held_by(player)
    outcome = table.game.outcome
    if outcome is None or table.seats[number - 1].resigned or outcome.winner not in (number, None):
        return Result(player, "loss")
    if outcome.winner is None:
        return Result(player, "draw")
    rivals = table.seats[: number - 1] + table.seats[number:]
    if any(seat.player for seat in rivals):
        return Result(player, "win", POINTS_AGAINST_PEOPLE)
    return Result(player, "win", max(POINTS_AGAINST_BOTS[str(seat.difficulty)] for seat in rivals))
