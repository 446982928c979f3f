from collections import Counter

import pytest

import pondside
from pondside import IllegalMoveError, Outcome
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.game import Game


def played(position, moves=""):
    return Game.begin(CheckersPosition.read(position), moves.split())


def wander(game, length):
    """Quiet king moves to fresh positions, with each side keeping to its own end."""
    seen = Counter()
    for _ in range(length):
        kings = [m for m in game.legal_moves if game.position.at(int(m.path[0])).isupper()]
        onward = [game.play(move) for move in kings if not 13 <= int(move.path[1]) <= 20]
        game = min(onward, key=lambda after: seen[after.position])
        seen[game.position] += 1
    return game


def test_taking_the_last_piece_wins():
    assert played("B:W18:B15", "15x22").outcome == Outcome(1, "no-move")


def test_a_side_that_is_blocked_loses():
    assert played("W:W32:B28").outcome is None
    assert played("B:W32:B28").outcome == Outcome(2, "no-move")


def test_the_third_time_that_a_position_stands_is_a_draw():
    there_and_back = "1-5 32-28 5-1 28-32 "
    assert played("B:WK32:BK1", there_and_back + "1-5 32-28 5-1").outcome is None
    assert played("B:WK32:BK1", there_and_back * 2).outcome == Outcome(None, "repetition")


def test_eighty_quiet_king_moves_are_a_draw():
    start = played("B:WK31,K32:BK1,K2")
    assert wander(start, 79).outcome is None
    assert wander(start, 80).outcome == Outcome(None, "forty-moves")


def test_a_mans_move_starts_the_count_again():
    game = wander(played("B:WK31,K32:BK1,K2,4"), 78)
    assert [caution.rounds_left for caution in game.referee.cautions()] == [1]
    game = game.play("4-8")
    assert game.referee.cautions() == ()
    assert game.play(game.legal_moves[0]).outcome is None


def test_a_finished_game_has_no_moves():
    game = pondside.new_game("checkers", position="B:W18:B15").play("15x22")
    assert game.legal_moves == ()
    with pytest.raises(IllegalMoveError, match="over"):
        game.play("22-25")
