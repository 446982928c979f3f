"""The three moments of a game that mattered most to one seat."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pondside._coach.hints import Hint, explain, hint_of
from pondside._coach.judgement import Judgement
from pondside._coach.measures import Fault, measure_for
from pondside._coach.reason import QUIET, Reason, said
from pondside._coach.subject import subject_for
from pondside._coach.thought import Thought

MOMENTS = 3
FAULT_WORDS = {"inaccuracy": "a small slip", "mistake": "a mistake", "blunder": "a big mistake"}

_OBVIOUS = (QUIET, "win")  # kinds of reason that earn little praise
_GOOD_MOVES_TRIED = 6  # in search of ones with a sharp reason


@dataclass(frozen=True)
class Moment:
    index: int
    mark: Fault | Literal["good"]
    title: str
    text: str
    position: str  # before the move
    hint: Hint  # the better move; or, for a good one, the move itself


def worst_first(own: Mapping[int, Judgement]) -> list[int]:
    """The indexes of the moves that lost enough to be marked."""
    marked = [index for index, each in own.items() if each.fault]
    return sorted(marked, key=lambda index: -own[index].loss)


def find_moments(own: Mapping[int, Judgement], numbers: Mapping[int, int]) -> Thought[list[Moment]]:
    """The two worst moves and the best one. With fewer faults, there is more praise."""
    worst = worst_first(own)
    moments = yield from _good_moments(own, numbers, MOMENTS - min(len(worst), MOMENTS - 1))
    for index in worst[: MOMENTS - len(moments)]:
        judged = own[index]
        fault = judged.fault
        assert fault
        hint = yield from explain(judged.game, judged.best)
        title = f"Move {numbers[index]}: {FAULT_WORDS[fault]}"
        text = f"You played {said(judged.move)}. {regret(judged)}"
        moments.append(Moment(index, fault, title, text, str(judged.game.position), hint))
    return sorted(moments, key=lambda moment: moment.index)


def regret(judged: Judgement) -> str:
    """What a poor move plainly allows, what it cost, and what was better."""
    game = judged.game
    harm = subject_for(game.name).harm(game, judged.own, judged.best)
    cost = measure_for(game).cost(judged.played + judged.loss, judged.played)
    return " ".join(filter(None, (harm, cost, f"A better move was {said(judged.best.move)}.")))


def _good_moments(
    own: Mapping[int, Judgement], numbers: Mapping[int, int], wanted: int
) -> Thought[list[Moment]]:
    sound = [index for index, each in own.items() if not each.fault]
    chosen = [index for index in sound if own[index].other is not None]
    chosen.sort(key=lambda index: _rank(own[index]), reverse=True)
    # A forced move is no feat, but it spares a player a review that is all faults.
    consolation = sound[:1] if len(sound) < len(own) else []
    sharp: list[Moment] = []
    plain: list[Moment] = []
    for index in chosen[:_GOOD_MOVES_TRIED] or consolation:
        judged = own[index]
        if judged.is_best:
            hint = yield from explain(judged.game, judged.best)
        else:
            near = Reason(
                QUIET, f"It is nearly as good as Hops's own choice, {said(judged.best.move)}."
            )
            hint = hint_of(judged.game, judged.move, near)
        title, text = f"Move {numbers[index]}: well played", _praise(judged)
        moment = Moment(index, "good", title, text, str(judged.game.position), hint)
        is_new = hint.kind not in _OBVIOUS and all(hint.kind != other.hint.kind for other in sharp)
        (sharp if is_new else plain).append(moment)
        if len(sharp) == wanted:
            break
    return (sharp + plain)[:wanted]


def _rank(judged: Judgement) -> tuple[bool, float]:
    return judged.is_best, judged.margin - judged.loss


def _praise(judged: Judgement) -> str:
    if judged.other is None or not judged.is_best:
        return f"You played {said(judged.move)}."
    if judged.is_clearly_best:
        return f"You found {said(judged.move)}! Every other move was clearly worse."
    return f"You played {said(judged.move)}, and Hops can find nothing better."
