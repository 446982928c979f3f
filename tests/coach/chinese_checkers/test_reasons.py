from itertools import chain, count, islice

import pytest

from pondside._coach.chinese_checkers.subject import harm
from pondside._engines.engine import Analysis
from pondside._rules.chinese_checkers.position import StarPosition
from pondside._rules.game import Game
from tests.coach.chinese_checkers.claims import Case, claim
from tests.coach.claims import check_line, hint_for, positions

BLUE_AT_HOME = "a1,b1,b2,c1,c2,c3,d1,d2,d3,d4"
BLUE_ASIDE = "e1,e2,e3,e4,f1,f2,f3,g1,g2,h1"


def some_positions(how_many, players, first_seed=0):
    games = (positions(StarPosition.opening(players), seed) for seed in count(first_seed))
    return islice(chain.from_iterable(games), how_many)


def check(game, hint):
    check_line(game, hint)
    claim.check(hint.reason, Case(game, hint.move, hint.arrows))


@pytest.mark.parametrize(("players", "how_many"), [(2, 450), (3, 150), (4, 150), (6, 200)])
def test_every_claim_of_a_hint_is_true(players, how_many):
    for game in some_positions(how_many, players):
        check(game, hint_for(game))


@pytest.mark.parametrize("players", [2, 3])
def test_every_claim_against_a_poor_move_is_true(players):
    said = 0
    for game in some_positions(100, players, first_seed=100):
        played, best = (Analysis((game.legal_moves[end],), 0, 1, 1) for end in (0, -1))
        if text := harm(game, played, best):
            claim.check(text, Case(game, played.move))
            said += 1
    assert said > 10


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (
            "1:j5,l6,n1,n2,n3,n4,o1,o3,p1,q1:a1,b1,b2,c1,c3,d1,d2,d4,e6,h6",
            "o3-g7",
            "This chain of 4 jumps takes your marble 8 rows forward.",
        ),
        (
            f"1:n1,n2,n3,n4,o1,o2,o3,p1,p2,q1:{BLUE_AT_HOME}",
            "n2-m6",
            "This builds a ladder. Next turn you can jump over it from p2 to l5, 4 rows forward",
        ),
        (f"1:e6,e7,e8,f6,f7,f8,g6,g7,g8,m7:{BLUE_ASIDE}", "m7-l6", "brings your last marble along"),
        (
            "1:i6,j5,l6,n1,n2,n3,n4,o1,o2,q1:a1,b1,b2,c1,c2,c3,d1,e7,f7,h6",
            "i6-i5",
            "Your rival could jump",
        ),
        (f"1:b1,h5,h6,h7,i4,i5,i6,j5,j6,j7:{BLUE_ASIDE}", "b1-a1", "fills the far tip"),
        (
            "1:h5,h6,h7,i4,i5,i6,j5,j6,j7,n1:e1,e2,n2,n3,o1,o2,o3,p1,p2,q1",
            "n1-m5",
            "out of your rival's target, where it helps to fill it. They have only 1 empty hole",
        ),
        (f"1:a1,b1,b2,c1,c2,c3,d1,d2,d3,g8:{BLUE_ASIDE}", "g8-f8", "fill your target in 3 moves"),
        (f"1:a1,b1,b2,c1,c2,c3,d1,d2,d3,e8:{BLUE_ASIDE}", "e8-d4", "This wins the game!"),
        (f"1:e6,e7,e8,f6,f7,f8,g6,g7,g8,m7:{BLUE_ASIDE}", "m7-m8", "There is no special trick"),
    ],
)
def test_a_move_gets_the_reason_that_a_teacher_would_give(position, move, words):
    game = Game.begin(StarPosition.read(position))
    hint = hint_for(game, move)
    check(game, hint)
    assert words in hint.reason
