"""Progress as players count it: in rows, straight across a seat's way to its target."""

from functools import cache

from pondside._rules.chinese_checkers.board import PLACES, Lane
from pondside._rules.chinese_checkers.position import StarPosition, holes_of
from pondside._rules.move import Move

_TIP_TO_TIP = 16


@cache
def rows_of(lane: Lane) -> tuple[int, ...]:
    """Each hole's row, from 0 at the tip of the home point."""
    home_row, home_x = PLACES[lane.home_tip]
    far_row, far_x = PLACES[lane.target_tip]
    # A row is √3 half-holes high, hence the 3 in this projection onto the lane.
    along = [
        3 * (row - home_row) * (far_row - home_row) + (x - home_x) * (far_x - home_x)
        for row, x in PLACES
    ]
    return tuple(_TIP_TO_TIP * length // along[lane.target_tip] for length in along)


def gain(position: StarPosition, move: Move) -> int:
    """The rows that a move of the seat to move goes forward."""
    path, rows = holes_of(move), rows_of(position.lane(position.seat))
    return rows[path[-1]] - rows[path[0]] if path else 0


def longest(position: StarPosition) -> Move:
    return max(position.moves, key=lambda move: gain(position, move))


def turn_of(position: StarPosition, seat: int) -> StarPosition:
    """The same marbles, if it were this seat's turn."""
    return StarPosition(position.marbles, seat)
