"""Short fights, worked out on the plain rules, so that what the coach says of them is certain.

In a skirmish the attacker may offer pieces, and the defender only makes the jumps that it must.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pondside._rules.checkers.board import other
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.move import Move

OFFERS = 2


class Skirmish(NamedTuple):
    gain: int  # the attacker's, in pieces, against the best defence
    line: tuple[Move, ...] = ()


def taken(move: Move) -> int:
    return move.count("x")


def taken_by_each(line: Sequence[Move]) -> tuple[int, int]:
    """How many pieces the side that begins a line takes, and how many it gives."""
    return sum(map(taken, line[::2])), sum(map(taken, line[1::2]))


def must_jump(position: CheckersPosition) -> bool:
    return bool(position.moves) and taken(position.moves[0]) > 0


def pieces_won(position: CheckersPosition, line: Sequence[Move]) -> int:
    """By the side to move, at the last point of a line where no jump is waiting."""
    balance = 0
    for length, move in enumerate(line, 1):
        position = position.after(move)
        if not must_jump(position):
            won, given = taken_by_each(line[:length])
            balance = won - given
    return balance


def after_a_pass(position: CheckersPosition) -> CheckersPosition:
    return CheckersPosition(position.squares, other(position.seat))


def attack(position: CheckersPosition, offers: int = OFFERS) -> Skirmish:
    """The most that the side to move can force."""
    if must_jump(position):
        return max((begin(position, move, offers) for move in position.moves), key=_worth)
    tries = (begin(position, move, offers - 1) for move in position.moves if offers)
    return max([Skirmish(0), *tries], key=_worth)


def begin(position: CheckersPosition, move: Move, offers: int = OFFERS) -> Skirmish:
    """What the side to move can force with `move`, and at most `offers` more."""
    after = position.after(move)
    if not must_jump(after):
        return Skirmish(taken(move), (move,))
    outcomes = []
    for reply in after.moves:
        rest = attack(after.after(reply), offers)
        outcomes.append(Skirmish(taken(move) - taken(reply) + rest.gain, (move, reply, *rest.line)))
    return min(outcomes, key=_worth)


def _worth(skirmish: Skirmish) -> tuple[int, int]:
    """Of equal gains, the attacker likes the quicker."""
    return skirmish.gain, -len(skirmish.line)
