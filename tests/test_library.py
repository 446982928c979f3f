"""The usual mistakes at the prompt. The docs' examples test the rest of the library."""

import pytest

from pondside import Game, MalformedMoveError, PositionError, choose_move, hint, new_game

GAME = new_game("checkers")


@pytest.mark.parametrize(
    ("mistake", "error", "cause"),
    [
        (lambda: new_game(None), ValueError, "no game called 'None'. Choose checkers"),
        (lambda: new_game(["checkers"]), ValueError, "no game called"),
        (lambda: new_game("checkers", GAME.position), PositionError, "whole number, not str"),
        (lambda: new_game("checkers", 2.0), PositionError, "whole number, not float"),
        (lambda: new_game("checkers", position=GAME), PositionError, "text, not Game"),
        (lambda: Game("checkers"), TypeError, "new_game"),
        (lambda: GAME.play(None), MalformedMoveError, "like 11-15"),
        (lambda: choose_move(GAME, 3), ValueError, "no difficulty '3'. Choose easy"),
        (lambda: choose_move(GAME.position), TypeError, "Game from new_game, not str"),
        (lambda: hint(None), TypeError, "Game from new_game, not None"),
    ],
)
def test_a_mistake_is_named(mistake, error, cause):
    with pytest.raises(error, match=cause):
        mistake()
