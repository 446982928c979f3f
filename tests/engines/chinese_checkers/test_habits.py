from pondside._engines.chinese_checkers.habits import greedy_rivals
from pondside._rules.chinese_checkers.position import StarPosition
from pondside._rules.game import Game


def after(moves):
    return Game.begin(StarPosition.opening(3), moves.split())


def test_a_rival_that_has_not_moved_has_no_habit():
    assert greedy_rivals(after("")) == []


def test_a_rival_that_jumps_is_greedy_and_one_that_only_steps_is_not():
    assert greedy_rivals(after("o1-m5 e4-e5 e11-e9")) == [2]


def test_the_seat_to_move_is_not_its_own_rival():
    assert greedy_rivals(after("o1-m5 e3-e5 e11-e9")) == [1, 2]
