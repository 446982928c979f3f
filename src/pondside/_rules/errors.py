"""The ways in which a move or a position can be wrong."""

from collections.abc import Sequence


class RulesError(ValueError):
    """A game, position or move that the rules refuse. The message says why."""


class PositionError(RulesError):
    """A position or a table size that cannot be read, or cannot occur."""


class MalformedMoveError(RulesError):
    """Text that is not a move at all."""


class IllegalMoveError(RulesError):
    """A move that breaks a rule, which the message teaches."""


class AmbiguousMoveError(RulesError):
    """A capture, given by its two ends, that can go more than one way."""


def quoted(text: str) -> str:
    """A user's text as a message repeats it: short, and on one line."""
    return repr(text if len(text) <= 30 else text[:30] + "…")


def one_of(words: Sequence[object]) -> str:
    """`a, b or c`."""
    *first, last = map(str, words)
    return f"{', '.join(first)} or {last}" if first else last
