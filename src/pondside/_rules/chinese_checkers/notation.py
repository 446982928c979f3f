"""A Chinese Checkers position as text: the seat to move, then each seat's holes."""

from operator import itemgetter

from pondside._rules.chinese_checkers.board import HOLE_NAMED, LANES, MARBLES, NAMES, is_filled
from pondside._rules.errors import PositionError, one_of, quoted
from pondside._rules.position import squeeze

Marbles = tuple[tuple[int, ...], ...]


def write_position(marbles: Marbles, seat: int) -> str:
    return ":".join([str(seat), *[",".join(itemgetter(*own)(NAMES)) for own in marbles]])


def read_position(text: str) -> tuple[Marbles, int]:
    to_move, *sides = squeeze(text).split(":")
    if not sides or not (to_move.isascii() and to_move.isdigit()):
        raise PositionError(
            f"{quoted(text)} is not a Chinese Checkers position. Write the seat to move, then"
            " each seat's ten holes, like 1:n1,n2,…:a1,b1,…"
        )
    if len(sides) not in LANES:
        raise PositionError(f"A position has {one_of(list(LANES))} seats, not {len(sides)}.")
    seats = range(1, len(sides) + 1)
    if int(to_move) not in seats:
        raise PositionError(f"The seat to move must be 1 to {len(sides)}, not {quoted(to_move)}.")
    used: set[int] = set()
    marbles = tuple(_read_side(seat, sides[seat - 1], used) for seat in seats)
    if sum(is_filled(marbles, seat) for seat in seats) > 1:
        raise PositionError("Two targets are filled, but a game ends when the first one is.")
    return marbles, int(to_move)


def _read_side(seat: int, text: str, used: set[int]) -> tuple[int, ...]:
    names = [name for name in text.split(",") if name]
    for name in names:
        if name not in HOLE_NAMED:
            raise PositionError(f"There is no hole {quoted(name)} on the star.")
        if HOLE_NAMED[name] in used:
            raise PositionError(f"Hole {name} is used twice.")
        used.add(HOLE_NAMED[name])
    if len(names) != MARBLES:
        raise PositionError(f"Every seat has {MARBLES} marbles, but seat {seat} has {len(names)}.")
    return tuple(sorted(HOLE_NAMED[name] for name in names))
