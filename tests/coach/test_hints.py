import pytest

import pondside
from pondside._coach.hints import Hint, think_hint
from pondside._rules.game import Game
from pondside._rules.games import starting_position


@pytest.mark.parametrize(("name", "players"), [("checkers", 2), ("chinese-checkers", 6)])
def test_a_hint_is_a_legal_move_and_a_sentence(name, players):
    game = pondside.new_game(name, players)
    hint = pondside.hint(game)
    assert hint.move in game.legal_moves
    assert hint.reason.endswith((".", "!"))


def test_a_hint_finds_the_shot():
    hint = pondside.hint(pondside.new_game("checkers", position="B:W22,24,30:B6,10,14"))
    assert hint.move == "14-18"


def test_there_is_no_hint_once_the_game_is_over():
    with pytest.raises(ValueError, match="game is over"):
        pondside.hint(pondside.new_game("checkers", position="W:W:B5"))


def test_a_hint_comes_last_after_its_pauses():
    *pauses, hint = think_hint(Game.begin(starting_position("checkers")))
    assert set(pauses) == {None}
    assert isinstance(hint, Hint)
