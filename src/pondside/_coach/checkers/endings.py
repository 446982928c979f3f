"""Reasons that see to the end of the game."""

from collections import Counter
from typing import cast

from pondside._coach.checkers.study import Study, marks_taken
from pondside._coach.reason import Reason, count
from pondside._engines.checkers.endgames import Verdict, verdict
from pondside._engines.checkers.scores import moves_to_end
from pondside._rules.checkers.board import other
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.checkers.referee import QUIET_MOVES_TO_DRAW, CheckersReferee
from pondside._rules.move import Move

_KNOWN = "Hops knows this ending by heart."
_DRAW = Verdict("draw", None)
_LONGEST_LINE = 21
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
    if turns is None or study.analysis.score < 0 or not _no_draw_comes_first(study, turns):
        return None
    moves = (turns + 1) // 2
    if within and moves > within:
        return None
    text = f"You can win within {count(moves, 'move')}, whatever {study.rival} does."
    text += " Start with this one."
    if not within and verdict(study.before):
        text = f"{_KNOWN} {text}"
    return Reason("proven-win", text, _line_to_the_end(study))


def known_draw(study: Study) -> Reason | None:
    if verdict(study.before) != _DRAW or verdict(study.after) != _DRAW:
        return None
    ends = [verdict(study.before.after(move)) for move in study.others]
    losing = sum(
        end.result == "win" and _no_draw_comes_first(study, (end.moves or 0) + 1)
        for end in ends
        if end
    )
    text = f"{_KNOWN} With best play it is a draw, and this move keeps it one."
    if losing:
        text += f" Careful: {count(losing, 'other move')} would lose!"
    return Reason("known-draw", text)


def known_loss(study: Study) -> Reason | None:
    before, after = verdict(study.before), verdict(study.after)
    if not (before and before.result == "loss" and before.moves and after):
        return None
    if after.moves != before.moves - 1 or not _no_draw_comes_first(study, before.moves):
        return None
    text = (
        f"{_KNOWN} {study.rival} can win it, but might slip, and this move holds out the longest."
    )
    return Reason("known-loss", text)


def _no_draw_comes_first(study: Study, turns: int) -> bool:
    """The tables know nothing of this game's past, which could bring a draw within `turns`."""
    quiet = cast("CheckersReferee", study.game.referee).quiet
    if len(quiet) + turns > QUIET_MOVES_TO_DRAW:
        return False
    seen = Counter(
        CheckersPosition(squares, other(study.seat) if ago % 2 else study.seat)
        for ago, squares in enumerate(reversed(quiet), 1)
    )
    twice = [verdict(position) for position, times in seen.items() if times > 1]
    return all(known and (known.moves is None or known.moves >= turns) for known in twice)


def _line_to_the_end(study: Study) -> tuple[Move, ...]:
    """Master's line, and where that stops at the tables, their best play."""
    line, position = list(study.analysis.line), study.before
    for move in line:
        position = position.after(move)
    while len(line) < _LONGEST_LINE and (known := verdict(position)) and known.moves:
        ends = {move: verdict(position.after(move)) for move in position.moves}
        line.append(next(m for m, end in ends.items() if end and end.moves == known.moves - 1))
        position = position.after(line[-1])
    return tuple(line[1:_LONGEST_LINE])
