"""Checkers, as the coach teaches it."""

from collections.abc import Callable, Iterator
from typing import cast

from pondside._coach.checkers import endings, plans, tactics
from pondside._coach.checkers.skirmish import attack, taken, taken_by_each
from pondside._coach.checkers.study import Study, pieces_on
from pondside._coach.reason import Reason, count
from pondside._engines.engine import Analysis
from pondside._rules.checkers.board import COLOURS
from pondside._rules.checkers.position import CheckersPosition, captured_by
from pondside._rules.game import Game
from pondside._rules.move import Move

# The sharpest first.
_IDEAS: tuple[Callable[[Study], Reason | None], ...] = (
    endings.last_move,
    tactics.no_choice,
    tactics.best_jump,
    endings.near_win,
    tactics.shot,
    tactics.fork,
    endings.proven_win,
    tactics.threat_met,
    tactics.trade,
    plans.crowning,
    tactics.long_win_of_a_piece,
    tactics.threat_made,
    plans.run_for_a_king,
    tactics.care,
    plans.centre,
    plans.cover,
    plans.chase,
    plans.back_row,
    plans.nothing_sharp,
)


def seat_name(seat: int) -> str:
    return COLOURS[seat]


def reasons(game: Game, analysis: Analysis) -> Iterator[Reason | None]:
    study = Study(game, analysis)
    return (idea(study) for idea in _IDEAS)


def harm(game: Game, move: Move) -> str | None:
    after = cast("CheckersPosition", game.position).after(move)
    fight, rival = attack(after), COLOURS[after.seat]
    if fight.gain <= taken(move):
        return None
    first = fight.line[0]
    won, given = taken_by_each(fight.line)
    if not given:
        return f"It lets {rival} jump your {pieces_on(captured_by(first))}."
    return f"It lets {rival} play {first}, which gives {count(given, 'piece')} to take {won}."
