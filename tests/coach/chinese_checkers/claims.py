"""What each sentence about Chinese Checkers means, worked out afresh from the plain rules."""

from functools import cache
from itertools import pairwise
from math import dist, sqrt

from pondside._rules.chinese_checkers.board import HOLE_NAMED, NEIGHBOURS, PLACES
from pondside._rules.chinese_checkers.position import StarPosition, holes_of
from tests.coach.claims import Claims

claim = Claims()
HOLE = r"([a-q]\d+)"
RIVAL = "(?:[Yy]our|[Aa]) rival"
THIS = "(?:This|It also)"


class Case:
    def __init__(self, game, move, arrows=()):
        self.game, self.move, self.arrows = game, move, arrows
        self.seat, self.before = game.seat, game.position
        self.after = self.before.after(move)
        self.lane = self.before.lane(self.seat)
        self.path = holes_of(move)
        self.rivals = [seat for seat in range(1, game.players + 1) if seat != self.seat]


@cache
def row(lane, hole):
    """By the law of cosines, on a board whose holes are one apart."""
    home, far, here = (
        (PLACES[each][0] * sqrt(3) / 2, PLACES[each][1] / 2)
        for each in (lane.home_tip, lane.target_tip, hole)
    )
    whole = dist(home, far)
    along = (dist(home, here) ** 2 - dist(far, here) ** 2 + whole**2) / (2 * whole)
    return round(along / (sqrt(3) / 2))


def gains(position, seat):
    """The rows that each of a seat's moves would gain, by the move's two ends."""
    lane = position.lane(seat)
    return {
        (start, end): row(lane, end) - row(lane, start)
        for start in position.marbles[seat - 1]
        for end in position.landings(start)
    }


def gained(case):
    return row(case.lane, case.path[-1]) - row(case.lane, case.path[0])


def stones(path):
    """The holes that a chain jumps over."""
    hops = [(here, there) for here, there in pairwise(path) if there not in NEIGHBOURS[here]]
    return [(set(NEIGHBOURS[here]) & set(NEIGHBOURS[there])).pop() for here, there in hops]


def drawn(case, role):
    return [[HOLE_NAMED[name] for name in a.path] for a in case.arrows if a.role == role]


claim.advice(
    "Start with this one.",
    "There is no special trick here.",
    "A marble left behind has to walk alone.",
    "The tip is hard to reach later on.",
)


@claim(r"None of your marbles can move, so you must pass\.")
def _(case):
    return not gains(case.before, case.seat)


@claim(r"This wins the game! (Every hole of your target will be full|The race has stalled[^.]*)\.")
def _(case, how):
    outcome = case.game.play(case.move).outcome
    return (outcome.winner, outcome.reason) == (case.seat, "filled" if "full" in how else "stalled")


@claim(r"You can fill your target in (\d+) moves, if nobody gets in the way\.")
def _(case, moves):
    position, plan = case.after, [a.path for a in case.arrows if a.role == "next"]
    for path in plan:
        position = StarPosition(position.marbles, case.seat)
        position = position.after(position.read_move("-".join(path)))
    return len(plan) + 1 == moves and all(position.owners[hole] for hole in case.lane.target)


@claim(r"This (?:jump|chain of (\d+) jumps) takes your marble (\d+) rows forward\.")
def _(case, jumps, rows):
    return len(stones(case.path)) == (jumps or 1) and gained(case) == rows


@claim(r"No other move goes farther\.")
def _(case):
    return gained(case) == max(gains(case.before, case.seat).values())


@claim(
    rf"{THIS} (?:(builds a ladder)\. Next turn you can jump over it from {HOLE}"
    rf"|gets your marble ready\. Next turn it can jump on"
    rf"|clears a path\. Next turn you can jump from {HOLE})"
    rf" to {HOLE}, (\d+) rows forward, if nobody spoils it\."
)
def _(case, ladder, climber, walker, end, rows):
    start = HOLE_NAMED[climber or walker] if climber or walker else case.path[-1]
    ends, (path,) = (start, HOLE_NAMED[end]), drawn(case, "next")
    return (
        gains(case.after, case.seat)[ends] == rows
        and ends not in gains(case.before, case.seat)
        and ends == (path[0], path[-1])
        and (not ladder or case.path[-1] in stones(path))
        and (not walker or case.path[0] in path)
    )


@claim(
    rf"{RIVAL} could jump (\d+) rows, from {HOLE} to {HOLE}\. This (blocks it|takes away their"
    r" stepping stone), so their best is only (\d+) rows?\."
)
def _(case, rows, start, end, how, left):
    ends, (path,) = (HOLE_NAMED[start], HOLE_NAMED[end]), drawn(case, "threat")
    rival = case.before.owners[ends[0]]
    return (
        rival in case.rivals
        and gains(case.before, rival)[ends] == rows
        and max(gains(case.after, rival).values()) == left < rows
        and (case.path[-1] in path if how == "blocks it" else case.path[0] in stones(path))
    )


@claim(rf"{THIS} brings (your last marble|one of your last marbles) along\.")
def _(case, which):
    rows = sorted(row(case.lane, hole) for hole in case.before.marbles[case.seat - 1])
    is_alone = rows[0] < rows[1]
    is_last = row(case.lane, case.path[0]) == rows[0]
    return is_last and gained(case) > 0 and is_alone == (which == "your last marble")


@claim(
    rf"{THIS} gets your marble out of {RIVAL}'s target, where it helps to fill it\."
    r" They have only (\d+) empty holes? left there!"
)
def _(case, empty):
    (target,) = [t for r in case.rivals if case.path[0] in (t := case.before.lane(r).target)]
    return case.path[-1] not in target and sum(not case.before.owners[h] for h in target) == empty


@claim(rf"{THIS} fills the far tip of your target\.")
def _(case):
    return row(case.lane, case.path[-1]) == 16


@claim(rf"{THIS} goes deeper into your target, and frees {HOLE} for the others\.")
def _(case, hole):
    return HOLE_NAMED[hole] == case.path[0] in case.lane.target and gained(case) > 0


@claim(rf"{THIS} brings a marble into your target\. That makes (\d+) of 10!")
def _(case, home):
    return case.after.scores[case.seat - 1] == home == case.before.scores[case.seat - 1] + 1


@claim(r"This goes (\d+) rows? forward, and Hops likes it best\.")
def _(case, rows):
    return gained(case) == rows


@claim(r"This gains no rows now, but Hops likes it best\.")
def _(case):
    return gained(case) <= 0


@claim(rf"It ends the game, and {RIVAL} wins\.")
def _(case):
    return case.game.play(case.move).outcome.winner in case.rivals


@claim(rf"It lets {RIVAL} jump (\d+) rows, from {HOLE} to {HOLE}\.")
def _(case, rows, start, end):
    rival = case.after.owners[HOLE_NAMED[start]]
    return (
        rival in case.rivals
        and gains(case.after, rival)[HOLE_NAMED[start], HOLE_NAMED[end]] == rows
    )


@claim(r"It goes (\d+) rows? backwards\.")
def _(case, rows):
    return gained(case) == -rows


@claim(r"It gains (\d+|no) rows?, when you could have had (\d+)\.")
def _(case, rows, missed):
    is_there = missed in gains(case.before, case.seat).values()
    return gained(case) == (0 if rows == "no" else rows) and is_there
