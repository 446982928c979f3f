"""Reasons that outweigh every other, because the end of the game is near."""

from pondside._coach.chinese_checkers.study import Study
from pondside._coach.reason import Arrow, Reason
from pondside._engines.chinese_checkers.engine import shortest_finish

_LONGEST_FINISH = 5
_FINISH_NODES = 400_000


def last_move(study: Study) -> Reason | None:
    outcome = study.game.play(study.move).outcome
    if not outcome or outcome.winner != study.seat:
        return None
    if outcome.reason == "filled":
        return Reason("win", "This wins the game! Every hole of your target will be full.")
    return Reason("win", "This wins the game! The race has stalled, and you are nearest to home.")


def finish(study: Study) -> Reason | None:
    empty = study.lane.target.difference(*study.after.marbles)
    if len(empty) >= _LONGEST_FINISH or study.lane.target.isdisjoint(
        study.again.marbles[study.seat - 1]
    ):
        return None
    rest = shortest_finish(study.after, study.seat, _FINISH_NODES)
    if not rest or len(rest) >= _LONGEST_FINISH:
        return None
    text = (
        f"You can fill your target in {len(rest) + 1} moves, if nobody gets in the way."
        " Start with this one."
    )
    arrows = tuple(Arrow("next", move.path) for move in rest)
    return Reason("finish", text, study.with_replies(rest), arrows)
