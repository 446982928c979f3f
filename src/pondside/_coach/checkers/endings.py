"""Reasons that see to the end of the game."""

from pondside._coach.checkers.study import Study, marks_taken
from pondside._coach.reason import Reason, count
from pondside._engines.checkers.scores import moves_to_end
from pondside._rules.checkers.board import other

_LONGEST_LINE = 15
_SHORT_WIN = 3  # own moves; a win this near matters more than how it is won


def last_move(study: Study) -> Reason | None:
    outcome = study.game.play(study.move).outcome
    if not outcome:
        return None
    if outcome.winner:
        lack = "way to move" if study.after.scores[other(study.seat) - 1] else "pieces left"
        text = f"This wins the game! {study.rival} will have no {lack}."
        return Reason("win", text, cells=marks_taken([study.move]))
    if outcome.reason == "repetition":
        return Reason("draw", "This draws the game: the same position comes up a third time.")
    return Reason("draw", "This draws the game: only kings have moved for 40 moves, with no jump.")


def near_win(study: Study) -> Reason | None:
    return proven_win(study, _SHORT_WIN)


def proven_win(study: Study, within: int | None = None) -> Reason | None:
    turns = moves_to_end(study.analysis.score)
    if turns is None or study.analysis.score < 0:
        return None
    moves = (turns + 1) // 2
    if within and moves > within:
        return None
    text = (
        f"You can win in {count(moves, 'move')}, whatever {study.rival} does. Start with this one."
    )
    return Reason("proven-win", text, study.analysis.line[1:_LONGEST_LINE])
