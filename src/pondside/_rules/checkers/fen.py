"""A checkers position as a PDN FEN: `B:W18,K22:B1,5`."""

import re
from collections.abc import Iterator

from pondside._rules.checkers.board import (
    BLACK,
    COLOURS,
    CROWNING_ROW,
    EMPTY,
    KING,
    MAN,
    OWNER,
    RED,
    SQUARES,
)
from pondside._rules.errors import PositionError, quoted
from pondside._rules.position import squeeze

MAX_PIECES = 12

_SEAT_OF_LETTER = {"b": BLACK, "w": RED}
_FEN = re.compile(r"([bw]):([bw])([^:]*):([bw])([^:]*)")
_ENTRY = re.compile(r"(k?)([0-9]+)(?:-k?([0-9]+))?")


def write_fen(squares: str, seat: int) -> str:
    sides: dict[int, list[str]] = {BLACK: [], RED: []}
    for square, piece in enumerate(squares, 1):
        if piece != EMPTY:
            sides[OWNER[piece]].append(f"K{square}" if piece.isupper() else str(square))
    return f"{'B' if seat == BLACK else 'W'}:W{','.join(sides[RED])}:B{','.join(sides[BLACK])}"


def read_fen(text: str) -> tuple[str, int]:
    """What stands on each square, and the seat to move."""
    fen = _FEN.fullmatch(squeeze(text))
    if not fen or fen[2] == fen[4]:
        raise PositionError(
            f"{quoted(text)} is not a checkers position. Write it like B:W18,K22:B1,5."
        )
    pieces: dict[int, str] = {}
    for letter, entries in (fen.group(2, 3), fen.group(4, 5)):
        _place_side(pieces, _SEAT_OF_LETTER[letter], entries)
    if not pieces:
        raise PositionError("The board is empty.")
    return "".join(pieces.get(square, EMPTY) for square in SQUARES), _SEAT_OF_LETTER[fen[1]]


def _place_side(pieces: dict[int, str], seat: int, entries: str) -> None:
    side = list(_read_entries(entries))
    for square, is_king in side:
        if square in pieces:
            raise PositionError(f"Square {square} is used twice.")
        if square in CROWNING_ROW[seat] and not is_king:
            raise PositionError(
                f"{COLOURS[seat]} has a man on {square}, its crowning row. A king is K{square}."
            )
        pieces[square] = KING[seat] if is_king else MAN[seat]
    if len(side) > MAX_PIECES:
        raise PositionError(f"{COLOURS[seat]} has {len(side)} pieces; the most is {MAX_PIECES}.")


def _read_entries(entries: str) -> Iterator[tuple[int, bool]]:
    for text in filter(None, entries.split(",")):
        entry = _ENTRY.fullmatch(text)
        if not entry:
            raise PositionError(f"{quoted(text)} is not a square. Write 5, K5 or 1-12.")
        first, last = int(entry[2]), int(entry[3] or entry[2])
        if first not in SQUARES or last not in SQUARES:
            raise PositionError(f"{quoted(text)} is off the board: the squares are 1 to 32.")
        if last < first:
            raise PositionError(f"The range {first}-{last} runs backwards.")
        for square in range(first, last + 1):
            yield square, bool(entry[1])
