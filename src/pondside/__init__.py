"""American checkers and Chinese Checkers: the rules, bots and a coach.

The names in `__all__` are the whole library. Everything that starts with `_` is private.
"""

from pondside._library import Game, Hint, choose_move, hint, new_game
from pondside._rules.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    MalformedMoveError,
    PositionError,
    RulesError,
)
from pondside._rules.move import Move
from pondside._rules.position import Outcome

__all__ = [
    "AmbiguousMoveError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Outcome",
    "PositionError",
    "RulesError",
    "choose_move",
    "hint",
    "new_game",
]
