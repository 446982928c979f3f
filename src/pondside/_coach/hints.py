"""Teach me: Master's move, with the reason that makes it good."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pondside._coach.reason import Arrow, Cell, Reason
from pondside._coach.subject import subject_for
from pondside._coach.thought import Thought, finish, in_slices
from pondside._engines.engine import Analysis, Budget, engine_for
from pondside._rules.game import Game
from pondside._rules.move import Move

# Nodes make a hint repeatable; the clock cuts it short on a slow or busy machine.
_USUAL_SECONDS = 0.15
_MOST_SECONDS = 0.3


@dataclass(frozen=True)
class Step:
    move: Move
    seat: int
    position: str  # after the move


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str
    kind: str
    arrows: tuple[Arrow, ...]
    cells: tuple[Cell, ...]
    line: tuple[Step, ...]  # begins with `move`


def think_hint(game: Game) -> Iterator[Hint | None]:
    """None after each slice of thought, and the hint last."""
    return in_slices(_hint(game))


def find_hint(game: Game) -> Hint:
    return finish(_hint(game))


def _hint(game: Game) -> Thought[Hint]:
    analysis = yield from analyse(game, hint_budget(game))
    return (yield from explain(game, analysis))


def hint_budget(game: Game) -> Budget:
    return Budget(int(engine_for(game.name).NODES_A_SECOND * _USUAL_SECONDS), _MOST_SECONDS)


def analyse(game: Game, budget: Budget, among: Sequence[Move] = ()) -> Thought[Analysis]:
    """Master's last word, with a pause after each slice."""
    game.check_in_play()
    for analysis in engine_for(game.name).search(game, budget, among=among):  # noqa: B007
        yield
    return analysis


def explain(game: Game, analysis: Analysis) -> Thought[Hint]:
    """The analysis's move as a hint, with a pause after each idea that is tried."""
    for reason in subject_for(game.name).reasons(game, analysis):
        if reason:
            return hint_of(game, analysis.move, reason)
        yield
    raise AssertionError("The last idea always holds.")


def hint_of(game: Game, move: Move, reason: Reason) -> Hint:
    arrows = (Arrow("move", move.path), *reason.arrows) if move.path else ()
    line = tuple(_steps(game, (move, *reason.then)))
    return Hint(move, reason.text, reason.kind, arrows, reason.cells, line)


def _steps(game: Game, moves: Sequence[Move]) -> Iterator[Step]:
    for move in moves:
        if game.outcome:
            return
        seat, game = game.seat, game.play(move)
        yield Step(move, seat, str(game.position))
