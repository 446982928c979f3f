"""Why a move is good, in words and in marks on the board."""

from dataclasses import dataclass
from typing import Literal

from pondside._rules.move import Move

QUIET = "quiet"  # the kind of a reason that admits to finding nothing sharp


@dataclass(frozen=True)
class Arrow:
    role: Literal["move", "next", "reply", "threat"]
    path: tuple[str, ...]


@dataclass(frozen=True)
class Cell:
    role: Literal["take", "key"]
    cell: str


@dataclass(frozen=True)
class Reason:
    kind: str
    text: str
    then: tuple[Move, ...] = ()  # the moves after this one that show it
    arrows: tuple[Arrow, ...] = ()
    cells: tuple[Cell, ...] = ()


def count(number: int, noun: str) -> str:
    """`1 row`, `6 rows`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def all_of(words: tuple[object, ...]) -> str:
    """`a, b and c`."""
    *first, last = map(str, words)
    return f"{', '.join(first)} and {last}" if first else last


def said(move: Move) -> str:
    """`11 to 15`: a move as one says it aloud."""
    return f"{move.path[0]} to {move.path[-1]}" if move.path else "a pass"
