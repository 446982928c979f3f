"""How the coach measures a game: in winning chances for two, in moves of the race for more."""

import json
from abc import ABC, abstractmethod
from functools import cache
from importlib.resources import files
from math import tanh
from typing import ClassVar, Literal

from pondside._coach.reason import count
from pondside._coach.subject import subject_for
from pondside._rules.game import Game
from pondside._rules.position import Position

Fault = Literal["inaccuracy", "mistake", "blunder"]
FAULTS: tuple[Fault, ...] = ("inaccuracy", "mistake", "blunder")

DECIDED = 5_000  # a score beyond this has seen the end of the game


class Measure(ABC):
    name: ClassVar[str]
    thresholds: ClassVar[tuple[float, float, float]]  # the least loss for each of FAULTS
    well_ahead: ClassVar[tuple[float, float]]  # the least standing for a small and a big lead

    @abstractmethod
    def worth(self, position: Position, score: int) -> float:
        """A search's score, for the seat to move."""

    @abstractmethod
    def standing(self, game: Game, score: int) -> tuple[float, ...]:
        """How each seat stands. `score` is ignored once the game is over."""

    @abstractmethod
    def cost(self, best: float, played: float) -> str: ...

    def fault(self, loss: float) -> Fault | None:
        met = [fault for fault, least in zip(FAULTS, self.thresholds, strict=True) if loss >= least]
        return met[-1] if met else None

    def summary(self, game: Game, standing: tuple[float, ...]) -> str:
        name_of = subject_for(game.name).seat_name
        if game.outcome:
            winner = game.outcome.winner
            return f"{name_of(winner)} has won." if winner else "It is a draw."
        lead = max(standing)
        leader = name_of(standing.index(lead) + 1)
        little, well = self.well_ahead
        if lead < little:
            return "The game is about even."
        return f"{leader} is {'a little' if lead < well else 'well'} ahead."


class Chances(Measure):
    """Points in a hundred games, a draw counting half."""

    name = "chances"
    thresholds = (5, 10, 15)
    well_ahead = (57, 75)

    def worth(self, position: Position, score: int) -> float:
        if abs(score) >= DECIDED:
            return 100 if score > 0 else 0
        weights = _fitted()[position.game]
        odds = sum(w * term for w, term in zip(weights, chance_terms(position, score), strict=True))
        return min(max(round(50 + 50 * tanh(odds / 2)), 1), 99)

    def standing(self, game: Game, score: int) -> tuple[float, ...]:
        if game.outcome:
            first: float = {None: 50, 1: 100, 2: 0}[game.outcome.winner]
        else:
            own = self.worth(game.position, score)
            first = own if game.seat == 1 else 100 - own
        return first, 100 - first

    def cost(self, best: float, played: float) -> str:
        return f"Your chances went from {best:.0f} in 100 to {played:.0f}."


class Race(Measure):
    """Moves ahead of the other seats."""

    name = "moves"
    thresholds = (0.75, 1.5, 2.5)
    well_ahead = (1, 3)

    _DECIDED_LEAD = 30

    def worth(self, position: Position, score: int) -> float:
        return min(max(score / 100, -self._DECIDED_LEAD), self._DECIDED_LEAD)

    def standing(self, game: Game, score: int) -> tuple[float, ...]:
        needs = subject_for(game.name).moves_to_go(game.position)
        return tuple(round(sum(needs) / len(needs) - need, 1) for need in needs)

    def cost(self, best: float, played: float) -> str:
        if best == self._DECIDED_LEAD:
            return "Hops could see you winning the race before this."
        if played == -self._DECIDED_LEAD:
            return "After this, Hops could see a rival winning the race."
        lost = round(best - played)
        return f"It cost you about {count(lost, 'move')} in the race."


def measure_for(game: Game) -> Measure:
    return Chances() if game.players == 2 else Race()


def chance_terms(position: Position, score: int) -> tuple[float, float]:
    """What the log-odds are fitted on: a lead counts differently early and late in a game."""
    subject = subject_for(position.game)
    lead = min(max(score, -subject.BIGGEST_LEAD), subject.BIGGEST_LEAD) / 100
    late = subject.lateness(position)
    return lead * (1 - late), lead * late


@cache
def _fitted() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads((files(__package__) / "chances.json").read_bytes())
    return weights
