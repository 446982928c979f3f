"""What a move does for the race. Each merit is weighed in rows, and the heaviest are told."""

from math import inf
from statistics import median_low
from typing import NamedTuple

from pondside._coach.chinese_checkers.rows import gain, longest, turn_of
from pondside._coach.chinese_checkers.study import Study, ends_of, from_to, jumped_by, keys
from pondside._coach.reason import Arrow, Reason, count
from pondside._rules.chinese_checkers.board import MARBLES, NAMES

LONG_JUMP = 4  # rows
FARTHEST = " No other move goes farther."
_NEARLY_FULL = 2  # empty holes in a rival's target
_STRAGGLING = 3  # rows behind the middle marble


class Merit(NamedTuple):
    weight: float
    reason: Reason


def chain(study: Study) -> Merit | None:
    jumps = len(jumped_by(study.move))
    is_longest = study.gain >= gain(study.before, longest(study.before))
    if not jumps or study.gain < (2 if is_longest else 3):
        return None
    leap = "jump" if jumps == 1 else f"chain of {jumps} jumps"
    text = f"This {leap} takes your marble {count(study.gain, 'row')} forward."
    if is_longest:
        text += FARTHEST
    return Merit(study.gain + 0.5, Reason("chain", text))


def ladder(study: Study) -> Merit | None:
    """A long jump for next turn, which only this move makes possible."""
    before, again = study.before, study.again
    reach: dict[int, int] = {}
    for move in before.moves:
        start = ends_of(move)[0]
        reach[start] = max(reach.get(start, 0), gain(before, move))
    reach[study.end] = max(reach[study.start] - study.gain, 0)
    known = set(map(ends_of, before.moves))
    opened = [
        move
        for move in again.moves
        if jumped_by(move)
        and ends_of(move) not in known
        and gain(again, move) >= max(reach.get(ends_of(move)[0], 0) + 2, 3)
    ]
    if not opened:
        return None
    # Master's own next move, if it is one of them.
    planned = study.analysis.line[study.game.players :][:1]
    jump = max(opened, key=lambda move: (move in planned, gain(again, move)))
    rows, start = gain(again, jump), ends_of(jump)[0]
    if study.end in jumped_by(jump):
        text = f"This builds a ladder. Next turn you can jump over it {from_to(jump)}"
    elif start == study.end:
        text = f"This gets your marble ready. Next turn it can jump on to {jump.path[-1]}"
    else:
        text = f"This clears a path. Next turn you can jump {from_to(jump)}"
    text += f", {rows} rows forward, if nobody spoils it."
    reason = Reason("ladder", text, study.with_replies([jump]), (Arrow("next", jump.path),))
    return Merit(rows - max(reach.get(start, 0), 1) + (jump in planned) / 4, reason)


def block(study: Study) -> Merit | None:
    merits = []
    for rival in study.rivals:
        before, after = turn_of(study.before, rival), turn_of(study.after, rival)
        threat = longest(before)
        rows, left = gain(before, threat), gain(after, longest(after))
        if rows >= LONG_JUMP and rows - left >= 2 and left > 0:
            how = (
                "takes away their stepping stone"
                if study.start in jumped_by(threat)
                else "blocks it"
            )
            text = (
                f"{study.rival.capitalize()} could jump {rows} rows, {from_to(threat)}."
                f" This {how}, so their best is only {count(left, 'row')}."
            )
            reason = Reason("block", text, arrows=(Arrow("threat", threat.path),))
            merits.append(Merit((rows - left) / len(study.rivals) ** 0.5, reason))
    return max(merits, key=lambda merit: merit.weight, default=None)


def straggler(study: Study) -> Merit | None:
    rows = sorted(study.rows[hole] for hole in study.before.marbles[study.seat - 1])
    behind = median_low(rows) - study.rows[study.start]
    if study.gain <= 0 or study.rows[study.start] > rows[0] or behind < _STRAGGLING:
        return None
    which = "your last marble" if rows[0] < rows[1] else "one of your last marbles"
    text = f"This brings {which} along. A marble left behind has to walk alone."
    return Merit(min(behind, 5) / 2, Reason("straggler", text, cells=keys(study.start)))


def home_cleared(study: Study) -> Merit | None:
    for rival in study.rivals:
        target = study.before.lane(rival).target
        empty = target.difference(*study.before.marbles)
        arrived = study.before.scores[rival - 1]
        if study.start not in target or study.end in target or not arrived:
            continue
        if len(empty) <= _NEARLY_FULL or arrived >= MARBLES // 2:
            text = (
                f"This gets your marble out of {study.rival}'s target, where it helps to fill it."
                f" They have only {count(len(empty), 'empty hole')} left there!"
            )
            weight = inf if len(empty) <= _NEARLY_FULL else 4
            return Merit(weight, Reason("home-cleared", text, cells=keys(*sorted(empty))))
    return None


def far_tip(study: Study) -> Merit | None:
    if study.before.scores[study.seat - 1] == MARBLES - 1:
        return None
    if study.end == study.lane.target_tip:
        text = "This fills the far tip of your target. The tip is hard to reach later on."
        return Merit(3, Reason("far-tip", text, cells=keys(study.end)))
    if study.start in study.lane.target and study.gain > 0:
        text = f"This goes deeper into your target, and frees {NAMES[study.start]} for the others."
        return Merit(1.5, Reason("deeper", text, cells=keys(study.start)))
    return None


def arrival(study: Study) -> Merit | None:
    if study.start in study.lane.target or study.end not in study.lane.target:
        return None
    home = study.after.scores[study.seat - 1]
    text = f"This brings a marble into your target. That makes {home} of {MARBLES}!"
    return Merit(2, Reason("arrival", text, cells=keys(study.end)))
