"""One move of a game, held against the best that Master finds."""

from dataclasses import dataclass

from pondside._coach.hints import analyse
from pondside._coach.measures import Fault, measure_for
from pondside._coach.thought import Thought
from pondside._engines.engine import Analysis, Budget
from pondside._rules.game import Game
from pondside._rules.move import Move

# A short search's score wanders by about this much, which in an opening is worth ten points.
_DOUBT = 10


@dataclass(frozen=True)
class Judgement:
    game: Game  # before the move
    own: Analysis  # of the move
    best: Analysis  # the same, if no other move is better
    played: float  # the move's worth, by the game's measure
    other: float | None  # the worth of the best other move; None if there is no choice

    @property
    def move(self) -> Move:
        return self.own.move

    @property
    def loss(self) -> float:
        return 0 if self.other is None else max(self.other - self.played, 0)

    @property
    def margin(self) -> float:
        """How much better it is than every other move."""
        return 0 if self.other is None else max(self.played - self.other, 0)

    @property
    def fault(self) -> Fault | None:
        """With the benefit of the doubt."""
        measure = measure_for(self.game)
        surely = measure.worth(self.game.position, self.best.score - _DOUBT)
        return measure.fault(surely - self.played)

    @property
    def is_clearly_best(self) -> bool:
        """Whether any other move would have been a fault."""
        measure = measure_for(self.game)
        surely = measure.worth(self.game.position, self.own.score - _DOUBT)
        return self.other is not None and measure.fault(surely - self.other) is not None

    @property
    def is_best(self) -> bool:
        return self.best.move == self.move


def judge(game: Game, move: Move, budget: Budget) -> Thought[Judgement]:
    """One search for the move, and one for all the others."""
    position, measure = game.position, measure_for(game)
    after = position.after(move)
    # A marble may have gone by a longer route than the one among the legal moves.
    same = [
        m for m in game.legal_moves if m.path[-1:] == move.path[-1:] and position.after(m) == after
    ]
    others = [other for other in game.legal_moves if other not in same]
    own = yield from analyse(game, budget, same)
    played = measure.worth(position, own.score)
    if not others:
        return Judgement(game, own, own, played, None)
    rest = yield from analyse(game, budget, others)
    best = own if own.score >= rest.score else rest
    return Judgement(game, own, best, played, measure.worth(position, rest.score))
