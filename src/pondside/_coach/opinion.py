"""Master's opinion of a position: who is ahead, and what to play."""

from dataclasses import dataclass

from pondside._coach.hints import Hint, analyse, explain, hint_budget
from pondside._coach.measures import measure_for
from pondside._coach.thought import Thought
from pondside._rules.game import Game


@dataclass(frozen=True)
class Opinion:
    hint: Hint | None  # None once the game is over
    summary: str
    measure: str
    standing: tuple[float, ...]


def think_opinion(game: Game) -> Thought[Opinion]:
    hint, score = None, 0
    if not game.outcome:
        analysis = yield from analyse(game, hint_budget(game))
        hint, score = (yield from explain(game, analysis)), analysis.score
    measure = measure_for(game)
    standing = measure.standing(game, score)
    return Opinion(hint, measure.summary(game, standing), measure.name, standing)
